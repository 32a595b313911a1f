'use client'

import { useEffect, useState } from 'react'
import { attempt } from '@/components/ui/attempt'
import { TextArea } from '@/components/ui/field'
import type { DataOf } from '@/lib/plumbing/forms/result'
import { countOf } from '@/lib/plumbing/text'
import { readList } from '../ingredients/actions'

const TYPING_PAUSE_MS = 400

/** Shows how the list is read while she types it. */
export function IngredientsField({ stored }: { stored: string | undefined }) {
  const [typed, setTyped] = useState(stored ?? '')
  const [read, setRead] = useState<DataOf<typeof readList>>([])
  useEffect(() => {
    if (!typed) return
    const ask = () => attempt(() => readList(typed)).then((result) => setRead(result.ok ? result.data : []))
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])

  const unknown = read.filter(({ known }) => !known).length
  return (
    <div>
      <TextArea
        name="ingredients"
        label="Ingredienser"
        defaultValue={stored}
        onChange={(event) => setTyped(event.target.value)}
      />
      {typed && read.length > 0 && (
        <details className="text-small">
          <summary className="link py-3 text-muted">
            Läst som {countOf(read.length, 'ingrediens', 'ingredienser')}
            {unknown > 0 && `, varav ${countOf(unknown, 'okänd', 'okända')}`}
          </summary>
          <ul aria-label="Så lästes listan" className="flex flex-wrap gap-1">
            {read.map(({ label, known }, index) => (
              <li key={index} className={`tag ${known ? 'bg-tint' : 'bg-blush'}`}>
                {label}
                {!known && ' (okänd)'}
              </li>
            ))}
          </ul>
          {unknown > 0 && (
            <p className="mt-2 text-muted">
              Rätta stavningen här, eller spara produkten och svara under Okända namn i Ordlista.
            </p>
          )}
        </details>
      )}
    </div>
  )
}
