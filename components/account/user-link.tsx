'use client'

import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { useLogin } from './login-watcher'

const DESTINATIONS = {
  visitor: { href: '/login', 'aria-label': 'Logga in' },
  customer: { href: '/user/profil', 'aria-label': 'Mitt konto' },
  admin: { href: '/admin', 'aria-label': 'Adminpanel' },
}

export function UserLink() {
  return (
    <Link {...DESTINATIONS[useLogin().role ?? 'visitor']} className="icon-button">
      <Icon name="user" className="size-5.5" />
    </Link>
  )
}
