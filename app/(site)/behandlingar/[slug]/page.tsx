import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { TreatmentCarousel } from '@/components/salon/treatment-carousel'
import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { JsonLd } from '@/components/seo/json-ld'
import { WhileOn } from '@/components/ui/areas'
import { Facts } from '@/components/ui/facts'
import { Picture } from '@/components/ui/picture'
import { Prose } from '@/components/ui/prose'
import { MoreLink } from '@/components/ui/section-heading'
import { treatmentCardPath } from '@/lib/gift-cards/paths'
import { canBeGiven } from '@/lib/gift-cards/wish'
import { aftercarePath } from '@/lib/ingredients/paths'
import type { ParamsOf } from '@/lib/plumbing/http/search-params'
import { treatmentPath } from '@/lib/salon/paths'
import { treatmentPrice } from '@/lib/salon/prices'
import { allTreatments } from '@/lib/salon/treatments'
import { inTown, MISSING_PAGE, publicPage } from '@/lib/seo/metadata'
import { treatmentData } from '@/lib/seo/structured-data'
import { salonAddress } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { BeforeAndAfter } from '../before-and-after'
import { BookLink } from '../book-link'

export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'slug'>) {
  const { slug } = await params
  return (await allTreatments()).find((treatment) => treatment.slug === slug)
}

export async function generateMetadata(props: ParamsOf<'slug'>) {
  const treatment = await load(props)
  if (!treatment) return MISSING_PAGE
  const { name, description, slug, coverKey } = treatment
  return publicPage({ title: await inTown(name), description, path: treatmentPath(slug), picture: coverKey })
}

export default async function TreatmentPage(props: ParamsOf<'slug'>) {
  const treatment = await load(props)
  if (!treatment) return <RedirectOrNotFound path={`/behandlingar/${(await props.params).slug}`} />
  const settings = await getSettings()
  const { name, slug, minutes } = treatment
  const others = (await allTreatments()).filter(({ id }) => id !== treatment.id)
  return (
    <>
      <div className="page max-w-7xl md:pt-4">
        <Breadcrumbs
          trail={[
            { name: 'Behandlingar', path: '/behandlingar' },
            { name, path: treatmentPath(slug) },
          ]}
        />
        <div className="mt-3 grid items-start gap-x-[8vw] gap-y-7 md:grid-cols-[6fr_5fr]">
          <div className="min-w-0 md:pt-10">
            <p className="caps text-clay">{treatment.category}</p>
            <h1 className="mt-4 text-title">{name}</h1>
            <Facts
              className="my-7 flex flex-wrap gap-x-10 gap-y-4 border-y py-5"
              facts={{ Tid: `${minutes} min`, Pris: treatmentPrice(treatment), Plats: salonAddress(settings) }}
            />
            <Prose text={treatment.description} className="text-lead text-muted" />
            <div className="mt-8 flex flex-wrap items-center gap-x-8 gap-y-3">
              <BookLink treatment={treatment} className="button min-w-40" />
              {settings.giftCards.enabled && canBeGiven(treatment) && (
                <MoreLink href={treatmentCardPath(slug)}>Ge bort som presentkort</MoreLink>
              )}
              <WhileOn area="aftercare">
                <MoreLink href={aftercarePath(slug)}>Före och efter besöket</MoreLink>
              </WhileOn>
            </div>
            <BeforeAndAfter treatment={treatment} />
          </div>
          <Picture
            picture={treatment.coverKey}
            sizes="(min-width: 768px) 36vw, 92vw"
            className="aspect-square rounded-t-full max-md:order-first md:aspect-product"
            urgent
          />
        </div>
      </div>
      <TreatmentCarousel title="Fler behandlingar" treatments={others} />
      <JsonLd data={treatmentData(treatment, settings)} />
    </>
  )
}
