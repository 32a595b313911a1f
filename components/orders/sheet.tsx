import type { ReactNode } from 'react'
import { PrintButton } from '@/components/ui/print-button'
import { BackLink } from '@/components/ui/section-heading'

type PaperProps = { title: string; seller: string[]; heading?: 'h1' | 'h2'; children: ReactNode }

/** A document that reads well on a screen and prints on A4. */
export function Paper({ title, seller: [name, ...details], heading: Heading = 'h1', children }: PaperProps) {
  return (
    <article className="grid grid-cols-1 gap-8 border bg-paper p-5 text-small md:p-12 print:border-0 print:bg-transparent print:p-0">
      <div className="flex flex-wrap justify-between gap-x-8 gap-y-5">
        <Heading className="text-title">{title}</Heading>
        <p className="whitespace-pre-line text-muted sm:text-right">
          <span className="block font-serif text-name font-medium text-ink">{name}</span>
          {details.join('\n')}
        </p>
      </div>
      {children}
    </article>
  )
}

type SheetProps = PaperProps & { back: { href: string; label: string }; tool?: ReactNode }

/** A page that holds one paper. */
export function Sheet({ back, tool = <PrintButton />, ...paper }: SheetProps) {
  return (
    <div className="mx-auto max-w-3xl">
      <title>{paper.title}</title>
      <div className="flex items-center justify-between py-3 print:hidden">
        <BackLink href={back.href}>{back.label}</BackLink>
        {tool}
      </div>
      <Paper {...paper} />
    </div>
  )
}
