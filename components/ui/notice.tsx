import type { ReactNode } from 'react'

const TONES = {
  plain: 'border-edge bg-sand',
  good: 'border-accent bg-tint',
  problem: 'border-clay bg-blush',
}

type Props = { tone?: keyof typeof TONES; className?: string; children: ReactNode }

export function Notice({ tone = 'plain', className = '', children }: Props) {
  return (
    <div
      role={tone === 'problem' ? 'alert' : 'status'}
      className={`border-l-2 px-4 py-3 text-small whitespace-pre-line text-ink ${TONES[tone]} ${className}`}
    >
      {children}
    </div>
  )
}
