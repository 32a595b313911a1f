import type { ReactNode } from 'react'
import { BackLink } from '@/components/ui/section-heading'

type Props = {
  title: string
  back?: { href: string; label: string }
  tools?: ReactNode
  intro?: string
  children: ReactNode
}

export function AdminPage({ title, back = { href: '/admin', label: 'Adminpanel' }, tools, intro, children }: Props) {
  return (
    <>
      <title>{`${title} · Adminpanel`}</title>
      <BackLink href={back.href}>{back.label}</BackLink>
      <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 md:mb-8 print:hidden">
        <h1 className="text-title">{title}</h1>
        {tools && <div className="flex flex-wrap items-center gap-2">{tools}</div>}
        {intro && <p className="w-full text-small text-muted">{intro}</p>}
      </div>
      <div className="grid grid-cols-1 gap-5 md:gap-8">{children}</div>
    </>
  )
}

/** @property narrow For a form, whose fields should not run the width of a wide screen. */
type PanelProps = { title?: string; id?: string; narrow?: boolean; children: ReactNode }

export function Panel({ title, id, narrow, children }: PanelProps) {
  return (
    <section id={id} className={`min-w-0 border bg-paper p-4 md:p-7 ${narrow ? 'max-w-3xl' : ''}`}>
      {title && <h2 className="mb-4 text-heading">{title}</h2>}
      {children}
    </section>
  )
}
