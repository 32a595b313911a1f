import type { ReactNode } from 'react'
import '../globals.css'

export const metadata = { robots: { index: false } }

export default function DocumentLayout({ children }: { children: ReactNode }) {
  return <main className="px-4 pb-12 print:p-0">{children}</main>
}
