import type { ReactNode } from 'react'
import { Emphasised } from './prose'

export function PageHeading({ title, intro, above }: { title: string; intro?: string; above?: ReactNode }) {
  return (
    <div
      className={`flex min-w-0 flex-wrap items-end justify-between gap-x-16 gap-y-3 pb-7 md:pb-12 ${above ? 'pt-2 md:pt-8' : 'pt-8 md:pt-16'}`}
    >
      <div className="min-w-0">
        {above}
        <h1 className="text-title">
          <Emphasised text={title} />
        </h1>
      </div>
      {intro && <p className="max-w-md text-muted">{intro}</p>}
    </div>
  )
}
