import { joinPresent } from '@/lib/plumbing/text'
import { NETWORKS, type Network } from './profiles'
import { BOOKING_TEXT, type Section, type Settings } from './schema'

export const CONTACT_PATH = '/om-mig#kontakt'

/** The thing's own booking link, else the salon's, else the contact form. */
export const bookingLink = ({ links }: Settings, own = ''): string => own || links.booking || CONTACT_PATH

export const salonAddress = ({ contact }: Settings): string =>
  joinPresent([contact.street, joinPresent([contact.postalCode, contact.city], ' ')])

export function salonPosition({ map: { latitude, longitude } }: Settings): [number, number] | null {
  return latitude === null || longitude === null ? null : [latitude, longitude]
}

export function directionsLink(settings: Settings): string | null {
  const query = salonPosition(settings)?.join(',') ?? salonAddress(settings)
  return query ? `https://www.google.com/maps/search/?${new URLSearchParams({ api: '1', query })}` : null
}

export function contactLinks(settings: Settings): { kind: string; href: string; label: string }[] {
  const { phone, email } = settings.contact
  return [
    { kind: 'Adress', href: directionsLink(settings) ?? '', label: salonAddress(settings) },
    { kind: 'Telefon', href: `tel:${phone.replace(/^0/, '+46').replace(/[^\d+]/g, '')}`, label: phone },
    { kind: 'E-post', href: `mailto:${email}`, label: email },
  ].filter((link) => link.label)
}

export const vatNumber = ({ company }: Settings): string =>
  company.orgNumber && !company.vatExempt ? `SE${company.orgNumber.replace('-', '')}01` : ''

export const sellerIdentity = (settings: Settings): string[] => [
  settings.company.legalName || settings.company.name,
  settings.company.orgNumber && `Org.nr ${settings.company.orgNumber}`,
  vatNumber(settings) && `Momsreg.nr ${vatNumber(settings)}`,
]

export const sellerLine = (settings: Settings): string => joinPresent(sellerIdentity(settings), ' · ')

/** Who the seller is and how to reach her, a line at a time. */
export const sellerDetails = (settings: Settings): string[] =>
  [...sellerIdentity(settings), ...contactLinks(settings).map((link) => link.label)].filter(Boolean)

export function socialLinks({ links }: Settings): { name: string; href: string }[] {
  return Object.entries(NETWORKS)
    .map(([network, { name }]) => ({ name, href: links[network as Network] }))
    .filter(({ href }) => href)
}

export const noticeOn = ({ notice }: Settings, day: string): string =>
  day >= notice.from && (!notice.to || day <= notice.to) ? notice.text : ''

/** What a receipt and the terms must say about the seller and cannot yet, by each field's label. */
export function missingSellerDetails({ company, contact, upgrade }: Settings): string[] {
  const details = {
    'Företagets namn': company.legalName,
    Organisationsnummer: company.orgNumber,
    Gatuadress: contact.street,
    Ort: contact.city,
    Telefon: contact.phone || upgrade.openedWithoutPhone,
    'E-post': contact.email,
  }
  return Object.entries(details).flatMap(([label, value]) => (value ? [] : [label]))
}

export const needsPhoneReminder = ({ contact, upgrade }: Settings): boolean =>
  upgrade.openedWithoutPhone && !contact.phone

export const settingsPath = (section: Section): string => `/admin/settings?del=${section}#${section}`

/** Why nothing can be bought just now, or null when the shop is open. */
export function closedReason(settings: Settings): string | null {
  const { paused, pausedText } = settings.shop
  if (paused) return pausedText || 'Webbutiken är tillfälligt stängd. Välkommen tillbaka snart!'
  return missingSellerDetails(settings).length > 0 ? 'Webbutiken har inte öppnat än.' : null
}

/** Her own words stand as they are. Ours do not promise courses that are switched off. */
export const bookingText = ({ topBar, areas }: Settings): string =>
  topBar.booking === BOOKING_TEXT && !areas.courses ? 'Boka behandling' : topBar.booking
