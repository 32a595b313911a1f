// A root not-found.tsx would be sent along with every page, header and footer included.
import { Document } from '@/components/layout/document'
import { PageMissing } from '@/components/layout/page-missing'
import { SiteFrame } from '@/components/layout/site-frame'
import './globals.css'

export const metadata = { title: 'Sidan finns inte' }

export default function UnknownAddress() {
  return (
    <Document>
      <SiteFrame>
        <PageMissing />
      </SiteFrame>
    </Document>
  )
}
