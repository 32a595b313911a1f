import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { SiteFrame } from '@/components/layout/site-frame'
import { getSettings } from '@/lib/settings/store'

export async function generateMetadata(): Promise<Metadata> {
  const { name } = (await getSettings()).company
  return { title: { default: name, template: `%s · ${name}` }, formatDetection: { telephone: false } }
}

export default function SiteLayout({ children }: { children: ReactNode }) {
  return <SiteFrame>{children}</SiteFrame>
}
