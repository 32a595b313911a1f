import { Icon } from './icon'
import { Link } from './link'

export function MoreLink({ href, children }: { href: string; children: string }) {
  return (
    <Link href={href} className="group caps inline-flex min-h-touch items-center gap-3">
      {children}
      <Icon name="arrow" className="size-4 transition-transform group-hover:translate-x-1" />
    </Link>
  )
}

export function BackLink({ href, children }: { href: string; children: string }) {
  return (
    <Link href={href} className="inline-flex min-h-touch items-center gap-2 text-small text-muted print:hidden">
      <Icon name="back" className="size-4" />
      {children}
    </Link>
  )
}

export function SectionHeading({ title, more }: { title: string; more?: { href: string; label: string } }) {
  return (
    <div className="flex flex-wrap items-baseline gap-x-10">
      <h2 className="text-title">{title}</h2>
      {more && <MoreLink href={more.href}>{more.label}</MoreLink>}
    </div>
  )
}
