'use client'

import { useLinkStatus } from 'next/link'
import { usePathname } from 'next/navigation'
import { useIsOn } from '@/components/ui/areas'
import { Icon, type IconName } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'

const TABS = [
  { href: '/admin', label: 'Start', icon: 'home' },
  { href: '/admin/orders', label: 'Ordrar', icon: 'parcel' },
  { href: '/admin/stock', label: 'Lager', icon: 'shelf' },
  { href: '/admin/products', label: 'Produkter', icon: 'bag' },
] as const

const ROUTINES = { href: '/admin/routines', label: 'Rutiner', icon: 'edit' } as const

function TabIcon({ name }: { name: IconName }) {
  return <Icon name={name} className={`size-5 ${useLinkStatus().pending ? 'animate-pulse' : ''}`} />
}

/** Under her thumb on a phone, and in the header on a wide screen. */
export function AdminNav() {
  const area = usePathname().split('/', 3).join('/')
  const tabs = useIsOn('routines') ? [...TABS, ROUTINES] : TABS
  return (
    <nav
      aria-label="Genvägar"
      className="flex grow max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-20 max-md:h-16 max-md:border-t max-md:bg-paper max-md:text-muted md:gap-2"
    >
      {tabs.map(({ href, label, icon }) => (
        <Link
          key={href}
          href={href}
          aria-current={area === href ? 'page' : undefined}
          className="flex items-center justify-center text-label -outline-offset-2 max-md:flex-1 max-md:flex-col max-md:gap-1 max-md:aria-[current]:bg-tint max-md:aria-[current]:text-ink md:h-touch md:gap-2 md:px-2 md:text-small md:aria-[current]:bg-paper/15 lg:px-4"
        >
          <TabIcon name={icon} />
          {label}
        </Link>
      ))}
    </nav>
  )
}
