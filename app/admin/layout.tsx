import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { TestModeBar } from '@/components/layout/test-mode-bar'
import { Link } from '@/components/ui/link'
import { AdminNav } from './admin-nav'
import './admin.css'

export const metadata: Metadata = {
  robots: { index: false },
  // These lie outside /admin, since a phone fetches them without the login.
  manifest: '/adminpanel/manifest.json',
  icons: { icon: '/adminpanel/icon-192.png', apple: '/adminpanel/icon-180.png' },
  // It keeps the browser's own controls, which printing and downloads need.
  appleWebApp: { title: 'Lyster', capable: false },
}

/** Holds nothing private: each page guards itself. */
export default function AdminLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <TestModeBar />
      <header className="bg-accent text-paper print:hidden">
        <div className="page flex h-12 max-w-7xl items-center justify-between gap-8 md:h-16">
          <Link href="/admin" className="py-2 font-serif text-name font-medium">
            Lyster
          </Link>
          <AdminNav />
          <Link href="/" className="py-3 text-small hover:underline">
            Visa webbplatsen
          </Link>
        </div>
      </header>
      <main className="page max-w-7xl pt-2 pb-28 md:pt-5 print:p-0">{children}</main>
    </>
  )
}
