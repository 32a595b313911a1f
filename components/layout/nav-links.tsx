'use client'

import { usePathname } from 'next/navigation'
import { AnyLink } from '@/components/ui/any-link'
import type { MenuLink } from '@/lib/pages/menu'

export function NavLinks({ links, className }: { links: MenuLink[]; className: string }) {
  const path = `${usePathname()}/`
  return links.map(({ href, label }, index) => (
    <AnyLink
      key={index}
      href={href}
      aria-current={path.startsWith(`${href}/`) ? 'page' : undefined}
      className={className}
    >
      {label}
    </AnyLink>
  ))
}
