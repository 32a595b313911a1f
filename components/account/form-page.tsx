import type { ReactNode } from 'react'

/** A narrow page around one form. */
export function FormPage({ title, intro, children }: { title: string; intro?: ReactNode; children: ReactNode }) {
  return (
    <div className="mx-auto grid w-full max-w-md gap-7 px-4 pt-12 pb-section md:pt-20">
      <div className="text-center">
        <h1 className="text-title">{title}</h1>
        {intro && <p className="mt-3 text-muted">{intro}</p>}
      </div>
      {children}
    </div>
  )
}
