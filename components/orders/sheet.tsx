import type { ReactNode } from 'react'
import { PrintButton } from '@/components/ui/print-button'
import { BackLink } from '@/components/ui/section-heading'

type Props = { title: string; seller: string[]; back: { href: string; label: string }; children: ReactNode }

/** A document that reads well on a screen and prints on A4. */
export function Sheet({ title, seller: [name, ...details], back, children }: Props) {
  return (
    <div className="mx-auto max-w-3xl">
      <title>{title}</title>
      <div className="flex items-center justify-between py-3 print:hidden">
        <BackLink href={back.href}>{back.label}</BackLink>
        <PrintButton />
      </div>
      <article className="grid grid-cols-1 gap-8 border bg-paper p-5 text-small md:p-12 print:border-0 print:bg-transparent print:p-0">
        <div className="flex flex-wrap justify-between gap-x-8 gap-y-5">
          <h1 className="text-title">{title}</h1>
          <p className="whitespace-pre-line text-muted sm:text-right">
            <span className="block font-serif text-name font-medium text-ink">{name}</span>
            {details.join('\n')}
          </p>
        </div>
        {children}
      </article>
    </div>
  )
}
