import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { JsonLd } from '@/components/seo/json-ld'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { OutsideLink } from '@/components/ui/outside-link'
import { PageHeading } from '@/components/ui/page-heading'
import { Picture } from '@/components/ui/picture'
import { Prose } from '@/components/ui/prose'
import type { Happening, HappeningKind } from '@/lib/plumbing/db/types'
import { formatPrice } from '@/lib/plumbing/money'
import { formatFullDateTime } from '@/lib/plumbing/time'
import { upcomingHappenings } from '@/lib/salon/happenings'
import { HAPPENING_PAGES, happeningAnchor } from '@/lib/salon/paths'
import { areaPage, inTown } from '@/lib/seo/metadata'
import { happeningData } from '@/lib/seo/structured-data'
import { HAPPENING_AREAS } from '@/lib/settings/areas'
import { bookingLink, CONTACT_PATH } from '@/lib/settings/derived'
import { getSettings, isOn } from '@/lib/settings/store'

const TEXTS = {
  event: {
    title: 'Event',
    intro: 'events',
    empty: 'Det finns inga publika event just nu',
    advice: 'Kontakta oss om du vill ordna ett eget.',
  },
  course: {
    title: 'Kurser',
    intro: 'courses',
    empty: 'Det finns inga kurser just nu',
    advice: 'Hör av dig, så berättar vi när nästa börjar.',
  },
} as const

export async function happeningsMetadata(kind: HappeningKind) {
  const { title, intro } = TEXTS[kind]
  const [next] = await upcomingHappenings(kind)
  const description = (await getSettings()).intros[intro]
  const page = { title: await inTown(title), description, path: HAPPENING_PAGES[kind], picture: next?.pictureKey }
  return areaPage(HAPPENING_AREAS[kind], page)
}

async function Entry({ happening, first }: { happening: Happening; first: boolean }) {
  const settings = await getSettings()
  const { id, name, startsAt, priceOre } = happening
  return (
    <article
      id={happeningAnchor(id)}
      className="grid items-center gap-x-[7vw] gap-y-6 border-t py-10 md:grid-cols-[1fr_2fr] md:py-14"
    >
      <Picture
        picture={happening.pictureKey}
        sizes="(min-width: 768px) 30vw, 92vw"
        className="aspect-square md:aspect-product"
        urgent={first}
      />
      <div className="max-w-2xl min-w-0">
        <time dateTime={startsAt.toISOString()} className="caps text-clay">
          {formatFullDateTime(startsAt)}
        </time>
        <h2 className="mt-3 text-title">{name}</h2>
        <Prose text={happening.description} className="mt-5 text-muted" />
        <p className="mt-5 text-lead">{priceOre > 0 ? formatPrice(priceOre) : 'Kostnadsfritt'}</p>
        <div className="mt-6 flex flex-wrap items-center gap-x-7 gap-y-2">
          <OutsideLink href={bookingLink(settings, happening.bookingUrl)} className="button">
            BOKA<span className="sr-only"> {name}</span>
          </OutsideLink>
          <a href={`/kalender/${id}`} className="link inline-flex min-h-touch items-center gap-2 text-small">
            <Icon name="calendar" />
            Lägg till i kalendern<span className="sr-only">: {name}</span>
          </a>
        </div>
      </div>
      <JsonLd data={happeningData(happening, settings)} />
    </article>
  )
}

export async function HappeningsPage({ kind }: { kind: HappeningKind }) {
  if (!(await isOn(HAPPENING_AREAS[kind]))) return <RedirectOrNotFound path={HAPPENING_PAGES[kind]} />
  const { title, intro, empty, advice } = TEXTS[kind]
  const happenings = await upcomingHappenings(kind)
  return (
    <div className="page pb-12">
      <PageHeading title={title} intro={(await getSettings()).intros[intro]} />
      {happenings.length === 0 && (
        <MessagePage level="h2" title={empty} text={advice}>
          <Link href={CONTACT_PATH} className="button-outline">
            Kontakta oss
          </Link>
        </MessagePage>
      )}
      {happenings.map((happening, index) => (
        <Entry key={happening.id} happening={happening} first={index === 0} />
      ))}
    </div>
  )
}
