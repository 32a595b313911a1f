import type { Happening, Treatment } from '@/lib/plumbing/db/types'
import { siteUrl } from '@/lib/plumbing/env'
import { pictureUrl } from '@/lib/plumbing/media/address'
import { decimalKronor } from '@/lib/plumbing/money'
import { happeningPath, treatmentPath } from '@/lib/salon/paths'
import { salonPosition, socialLinks, vatNumber } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'

export type Crumb = { name: string; path: string }

export const imageOf = (key: string | null) => (key ? siteUrl(pictureUrl(key)) : undefined)

export const offerOf = (priceOre: number, path: string) => ({
  '@type': 'Offer',
  price: decimalKronor(priceOre),
  priceCurrency: 'SEK',
  url: siteUrl(path),
})

export function salonData(settings: Settings) {
  const { company, contact, home } = settings
  const [latitude, longitude] = salonPosition(settings) ?? []
  return {
    '@type': 'BeautySalon',
    '@id': siteUrl('/#salong'),
    name: company.name,
    url: siteUrl('/'),
    image: imageOf(home.picture),
    logo: imageOf(company.logo),
    telephone: contact.phone || undefined,
    email: contact.email || undefined,
    vatID: vatNumber(settings) || undefined,
    address: {
      '@type': 'PostalAddress',
      streetAddress: contact.street || undefined,
      postalCode: contact.postalCode || undefined,
      addressLocality: contact.city || undefined,
      addressCountry: 'SE',
    },
    geo: latitude === undefined ? undefined : { '@type': 'GeoCoordinates', latitude, longitude },
    sameAs: socialLinks(settings).map((link) => link.href),
  }
}

function treatmentOffer({ priceOre, priceIsFrom, slug }: Treatment) {
  const { price, ...offer } = offerOf(priceOre, treatmentPath(slug))
  return priceIsFrom ? { ...offer, '@type': 'AggregateOffer', lowPrice: price } : { ...offer, price }
}

export function treatmentData(treatment: Treatment, settings: Settings) {
  return {
    '@type': 'Service',
    name: treatment.name,
    description: treatment.description,
    image: imageOf(treatment.coverKey),
    provider: salonData(settings),
    areaServed: settings.contact.city || undefined,
    offers: treatmentOffer(treatment),
  }
}

export function happeningData(happening: Happening, settings: Settings) {
  const salon = salonData(settings)
  const occasion = { startDate: happening.startsAt.toISOString(), location: salon }
  const common = {
    name: happening.name,
    description: happening.description,
    image: imageOf(happening.pictureKey),
    offers: offerOf(happening.priceOre, happeningPath(happening)),
  }
  return happening.kind === 'event'
    ? { '@type': 'Event', ...common, ...occasion, organizer: salon }
    : {
        '@type': 'Course',
        ...common,
        provider: salon,
        hasCourseInstance: { '@type': 'CourseInstance', courseMode: 'Onsite', ...occasion },
      }
}

export function breadcrumbData(trail: Crumb[]) {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: siteUrl(path),
    })),
  }
}

export function pageListData(paths: string[]) {
  return {
    '@type': 'ItemList',
    itemListElement: paths.map((path, index) => ({ '@type': 'ListItem', position: index + 1, url: siteUrl(path) })),
  }
}
