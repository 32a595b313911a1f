import { JsonLd } from '@/components/seo/json-ld'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { PageHeading } from '@/components/ui/page-heading'
import { Picture } from '@/components/ui/picture'
import { MoreLink } from '@/components/ui/section-heading'
import { CARDS_PATH } from '@/lib/gift-cards/paths'
import { treatmentPath } from '@/lib/salon/paths'
import { treatmentGroups } from '@/lib/salon/treatments'
import { inTown, publicPage } from '@/lib/seo/metadata'
import { pageListData } from '@/lib/seo/structured-data'
import { CONTACT_PATH } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { TreatmentRow } from './treatment-row'

export async function generateMetadata() {
  const description = (await getSettings()).intros.treatments
  return publicPage({ title: await inTown('Behandlingar'), description, path: '/behandlingar' })
}

export default async function TreatmentsPage() {
  const groups = (await treatmentGroups()).filter((group) => group.treatments.length > 0)
  const paths = groups.flatMap((group) => group.treatments.map(({ slug }) => treatmentPath(slug)))
  return (
    <div className="page pb-section">
      <PageHeading title="Behandlingar" intro={(await getSettings()).intros.treatments} />
      {groups.length === 0 && (
        <MessagePage level="h2" title="Behandlingarna kommer snart" text="Hör av dig, så berättar vi vad du kan boka.">
          <Link href={CONTACT_PATH} className="button-outline">
            Kontakta oss
          </Link>
        </MessagePage>
      )}
      {groups.map(({ id, name, treatments }) => (
        <section key={id} className="grid items-start gap-x-[7vw] border-t py-8 md:grid-cols-[1fr_3fr] md:py-14">
          <div className="min-w-0 max-md:flex max-md:items-center max-md:gap-4 max-md:pb-3">
            <Picture
              picture={treatments[0]?.coverKey}
              sizes="(min-width: 768px) 22vw, 64px"
              className="aspect-product shrink-0 rounded-t-full max-md:w-16"
            />
            <h2 className="caps text-small text-clay md:mt-5 md:text-center">{name.toLocaleUpperCase('sv')}</h2>
          </div>
          <ul className="min-w-0 divide-y">
            {treatments.map((treatment) => (
              <TreatmentRow key={treatment.id} treatment={treatment} />
            ))}
          </ul>
        </section>
      ))}
      {(await getSettings()).giftCards.enabled && (
        <div className="border-t pt-8 text-center">
          <MoreLink href={CARDS_PATH}>Ge bort ett presentkort</MoreLink>
        </div>
      )}
      <JsonLd data={pageListData(paths)} />
    </div>
  )
}
