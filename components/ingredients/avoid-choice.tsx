'use client'

import { store } from '@/components/ui/use-stored'
import type { Avoided } from '@/lib/ingredients/avoiding'
import { AVOID_KEY, useAvoided } from './use-avoided'

type Props = { item: Avoided; label: string; hint?: string; asCard?: boolean }

export function AvoidChoice({ item, label, hint, asCard }: Props) {
  const avoided = useAvoided()
  const others = avoided.filter(({ kind, slug }) => kind !== item.kind || slug !== item.slug)
  return (
    <label
      className={`choice items-start ${asCard ? 'border bg-paper p-4 transition-colors hover:border-ink has-checked:border-accent has-checked:bg-tint md:p-6' : 'py-3'}`}
    >
      <input
        type="checkbox"
        className="mt-1"
        checked={others.length < avoided.length}
        onChange={({ target }) => store(AVOID_KEY, target.checked ? [...others, item] : others)}
      />
      <span>
        <span className={asCard ? 'mb-1.5 block font-serif text-name font-medium' : undefined}>{label}</span>
        {hint && <span className="block text-small text-muted">{hint}</span>}
      </span>
    </label>
  )
}

export function AvoidedIngredients() {
  return useAvoided()
    .filter((item) => item.kind === 'ingredient')
    .map((item) => <AvoidChoice key={item.slug} item={item} label={item.name} />)
}
