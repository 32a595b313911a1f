import type { ReactNode } from 'react'

/** Named values. One without a value is left out. */
export function Facts({ facts, className = 'grid gap-5' }: { facts: Record<string, ReactNode>; className?: string }) {
  return (
    <dl className={className}>
      {Object.entries(facts).map(([name, value]) =>
        value ? (
          <div key={name} className="min-w-0">
            <dt className="caps mb-1 text-muted">{name}</dt>
            <dd className="whitespace-pre-line">{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  )
}
