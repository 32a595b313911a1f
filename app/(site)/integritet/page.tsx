import { Clauses } from '@/components/legal/clauses'
import { PageHeading } from '@/components/ui/page-heading'
import { PRIVACY_PATH } from '@/lib/legal/paths'
import { privacyText } from '@/lib/legal/privacy-text'
import { publicPage } from '@/lib/seo/metadata'
import { getSettings } from '@/lib/settings/store'

export const generateMetadata = () =>
  publicPage({
    title: 'Integritet och kakor',
    description: 'Vilka uppgifter vi sparar om dig, varför och hur länge.',
    path: PRIVACY_PATH,
  })

export default async function PrivacyPage() {
  return (
    <div className="page max-w-5xl pb-section">
      <PageHeading title="Integritet och kakor" />
      <Clauses clauses={await privacyText(await getSettings())} />
    </div>
  )
}
