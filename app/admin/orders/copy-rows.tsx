'use client'

import { useState } from 'react'
import { copy } from '@/components/ui/copy'
import { Icon } from '@/components/ui/icon'

export type CopyRow = { label: string; shown: string; text?: string; half?: boolean }

/** Each says in place that it is copied. A toast would cover the button that she needs next. */
export function CopyRows({ rows }: { rows: CopyRow[] }) {
  const [copied, setCopied] = useState({ label: '', text: '' })
  async function copyRow(label: string, text: string) {
    if (await copy(text)) setCopied({ label, text })
  }
  return (
    <div className="grid grid-cols-2 gap-px border bg-line">
      {rows.map(({ label, shown, text = shown, half }) => {
        const isCopied = copied.label === label && copied.text === text
        return (
          <button
            key={label}
            type="button"
            data-repeats
            onClick={() => void copyRow(label, text)}
            className={`flex min-h-touch min-w-0 items-center justify-between gap-2 px-3 py-1 text-left -outline-offset-2 ${half ? '' : 'col-span-2'} ${isCopied ? 'bg-tint' : 'bg-paper hover:bg-sand'}`}
          >
            <span className="min-w-0 text-small leading-snug wrap-anywhere select-text">
              <span className="block text-label text-muted">
                <span className="sr-only">Kopiera </span>
                {label}
                {isCopied && ' · kopierat'}
              </span>
              {shown}
            </span>
            <Icon name={isCopied ? 'check' : 'copy'} className="size-4" />
          </button>
        )
      })}
      <span role="status" className="sr-only">
        {copied.label && `${copied.label}: kopierat`}
      </span>
    </div>
  )
}
