import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { SiteFrame } from '@/components/layout/site-frame'
import { tabTitle } from '@/lib/seo/tab-title'
import { getSettings } from '@/lib/settings/store'
import '../globals.css'

export async function generateMetadata(): Promise<Metadata> {
  const { name } = (await getSettings()).company
  return { title: { default: name, template: tabTitle('%s', name) }, formatDetection: { telephone: false } }
}

export default function SiteLayout({ children }: { children: ReactNode }) {
  return <SiteFrame>{children}</SiteFrame>
}
