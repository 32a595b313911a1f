import type { ReactNode } from 'react'
import { Picture } from '@/components/ui/picture'
import { getSettings } from '@/lib/settings/store'

/** A page around one form. A wide screen has the salon's picture beside it. */
export async function FormPage({ title, intro, children }: { title: string; intro?: ReactNode; children: ReactNode }) {
  const { home } = await getSettings()
  return (
    <div className="grid lg:min-h-[calc(100svh-9rem)] lg:grid-cols-2">
      <div className="mx-auto grid w-full max-w-md grid-cols-1 content-center gap-7 px-4 pt-10 pb-16 md:py-20">
        <div>
          <h1 className="text-title">{title}</h1>
          {intro && <p className="mt-3 text-muted">{intro}</p>}
        </div>
        {children}
      </div>
      <Picture picture={home.picture} sizes="64vw" className="max-lg:hidden" />
    </div>
  )
}
