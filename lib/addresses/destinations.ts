import { shopFacets } from '@/lib/catalog/facets'
import { brandPath, categoryPath, productPath } from '@/lib/catalog/paths'
import { PUBLISHED } from '@/lib/catalog/visibility'
import { pagePath } from '@/lib/content/paths'
import { PRIVACY_PATH, TERMS_PATH } from '@/lib/legal/paths'
import { publishedPages } from '@/lib/pages/shown-pages'
import { db } from '@/lib/plumbing/db'
import { slugify } from '@/lib/plumbing/text'
import { treatmentPath } from '@/lib/salon/paths'
import { allTreatments } from '@/lib/salon/treatments'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { getSettings } from '@/lib/settings/store'
import { addressOf, segmentsOf } from './address'

/** `also` has what other sites call the page. */
type Destination = { path: string; name: string; also?: string }

const MOST_PRODUCTS = 1000

const FIXED: Destination[] = [
  { path: '/', name: 'Startsidan', also: 'hem start home index' },
  { path: '/shop', name: 'Butiken', also: 'produkter webbshop' },
  { path: '/behandlingar', name: 'Behandlingar', also: 'priser prislista boka bokning' },
  { path: '/om-mig', name: 'Om mig', also: 'oss about salongen' },
  { path: '/om-mig#kontakt', name: 'Kontakt', also: 'kontakta contact hitta öppettider' },
  { path: '/events', name: 'Event' },
  { path: '/kurser', name: 'Kurser' },
  { path: TERMS_PATH, name: 'Köpvillkor', also: 'villkor frakt retur returer' },
  { path: PRIVACY_PATH, name: 'Integritet', also: 'integritetspolicy gdpr cookies' },
]

/** The pages that the owner can pick from, by name. */
export async function destinations(): Promise<Destination[]> {
  const settings = await getSettings()
  const { kategori, marke } = await shopFacets()
  const products = await db().product.findMany({
    where: PUBLISHED,
    select: { id: true, name: true },
    orderBy: { sortKey: 'asc' },
    take: MOST_PRODUCTS,
  })
  return [
    ...FIXED.filter(({ path }) => !leadsToWhatIsOff(path, settings)),
    ...(await publishedPages()).map(({ slug, title }) => ({ path: pagePath(slug), name: title })),
    ...(await allTreatments()).map(({ slug, name }) => ({ path: treatmentPath(slug), name })),
    ...kategori.map(({ slug, name }) => ({ path: categoryPath(slug), name })),
    ...marke.map(({ slug, name }) => ({ path: brandPath(slug), name })),
    ...products.map(({ id, name }) => ({ path: productPath(id), name })),
  ]
}

const wordsIn = (text: string) =>
  slugify(text)
    .split('-')
    .filter((word) => word.length > 2 && !['och', 'med', 'for', 'html', 'php'].includes(word))

/** The page whose name shares the most words with the end of an old address. */
export function likeliestDestination(old: string, among: Destination[]): Destination | undefined {
  const words = wordsIn(segmentsOf(addressOf(old)).at(-1) ?? '')
  const scored = among.map((destination) => {
    const own = wordsIn(`${destination.name} ${destination.also ?? ''}`)
    return { destination, shared: words.filter((word) => own.includes(word)).length }
  })
  return scored.filter(({ shared }) => shared > 0).sort((a, b) => b.shared - a.shared)[0]?.destination
}
