// A root not-found.tsx would be sent along with every page, header and footer included.
import { Document } from '@/components/layout/document'
import { PageMissing } from '@/components/layout/page-missing'
import { SiteFrame } from '@/components/layout/site-frame'
import './globals.css'

export { MISSING_PAGE as metadata } from '@/lib/seo/metadata'

export default function UnknownAddress() {
  return (
    <Document>
      <SiteFrame>
        <PageMissing />
      </SiteFrame>
    </Document>
  )
}
