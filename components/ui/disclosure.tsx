import type { ReactNode } from 'react'
import { Icon } from './icon'

export function Disclosure({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  return (
    <details open={open} className="border-b">
      <summary className="caps flex min-h-14 items-center justify-between gap-4">
        {title}
        <Icon name="down" className="size-4 transition-transform [[open]>summary>&]:rotate-180" />
      </summary>
      <div className="pb-6">{children}</div>
    </details>
  )
}
