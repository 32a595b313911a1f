'use client'

import { Icon } from './icon'
import { toast } from './toaster'

export function CopyButton({ text, children }: { text: string; children: string }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text)
      toast('Kopierat.')
    } catch {
      toast('Det gick inte att kopiera. Markera texten i stället.', { problem: true })
    }
  }
  return (
    <button type="button" className="button-small" onClick={() => void copy()}>
      <Icon name="copy" className="size-4" />
      {children}
    </button>
  )
}
