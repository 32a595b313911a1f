'use client'

import { useField } from '@/components/ui/field'
import type { Settings } from '@/lib/settings/schema'

const KINDS = {
  single: {
    title: 'Momsen betalas när kortet säljs',
    text: 'Enfunktionskort. Det betalar bara det som har 25 % moms, och är troligen rätt om allt du säljer har det.',
  },
  multi: {
    title: 'Momsen betalas när kortet används',
    text: 'Flerfunktionskort. Det betalar allt, och är rätt om du säljer med olika moms, till exempel böcker eller te.',
  },
}

type Props = { legend: string; hint?: string; chosen: Settings['giftCards']['vatKind'] }

export function VatKindChoice({ legend, hint, chosen }: Props) {
  const { note } = useField('vatKind', hint)
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-small font-medium">{legend}</legend>
      <div className="grid gap-2">
        {Object.entries(KINDS).map(([kind, { title, text }]) => (
          <label key={kind} className="choice border px-4 py-3 has-checked:border-accent">
            <input type="radio" name="vatKind" value={kind} defaultChecked={kind === chosen} />
            <span>
              {title}
              <span className="block text-small text-muted">{text}</span>
            </span>
          </label>
        ))}
      </div>
      {note}
    </fieldset>
  )
}
