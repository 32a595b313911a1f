'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import { NAVIGATION } from './navigation'

export function NavLinks({ className }: { className: string }) {
  const path = usePathname()
  return NAVIGATION.map(({ href, label }) => (
    <Link key={href} href={href} aria-current={path.startsWith(href) ? 'page' : undefined} className={className}>
      {label}
    </Link>
  ))
}
