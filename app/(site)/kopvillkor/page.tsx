import { Clauses } from '@/components/legal/clauses'
import { Link } from '@/components/ui/link'
import { PageHeading } from '@/components/ui/page-heading'
import { TERMS_PATH, WITHDRAWAL_PATH } from '@/lib/legal/paths'
import { termsOf } from '@/lib/legal/terms'
import { publicPage } from '@/lib/seo/metadata'
import { getSettings } from '@/lib/settings/store'

export const generateMetadata = () =>
  publicPage({
    title: 'Köpvillkor',
    description: 'Det här gäller för betalning, leverans, ångerrätt och reklamation.',
    path: TERMS_PATH,
  })

export default async function TermsPage() {
  return (
    <div className="page max-w-5xl pb-section">
      <PageHeading title="Köpvillkor" />
      <Clauses clauses={termsOf(await getSettings())} />
      <Link href={WITHDRAWAL_PATH} className="button-outline print:hidden">
        Ångra köp
      </Link>
    </div>
  )
}
