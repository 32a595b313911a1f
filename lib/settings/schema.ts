// The settings as they are stored, with what a new shop starts with. A new field needs no migration.
import { z } from 'zod'
import { FONT_PAIR_NAMES } from '@/lib/look/font-pairs'
import { FIRST_PALETTE, PALETTE_NAMES, PALETTES } from '@/lib/look/palettes'
import { isPictureKey } from '@/lib/plumbing/media/address'
import { FIRST_MENU, HOME_SECTION_NAMES, inHerOrder, MENU_PATHS } from './menu'
import { PAYMENT_LOGOS, type PaymentLogo } from './payment-logos'
import { profileOfHandle, type Network } from './profiles'
import { FIRST_WAY, MAX_WAYS } from './ways'

export const BOOKING_TEXT = 'Boka behandling och kurs'

const text = (start = '') => z.string().default(start)
const toggle = (start: boolean) => z.boolean().default(start)
const account = (start: number) => z.int().min(1000).max(9999).default(start)
const degrees = (most: number) => z.number().min(-most).max(most).nullable().default(null)
const ore = z.int().min(0)
const dayOrBlank = z.union([z.literal(''), z.iso.date()]).default('')
const linkOrBlank = z.union([z.literal(''), z.url({ protocol: /^https?$/ })]).default('')
const profile = (network: Network) => linkOrBlank.transform((link) => profileOfHandle(network, link) ?? link)

const way = z.object({
  id: text(FIRST_WAY.id),
  name: text(FIRST_WAY.name),
  carrier: text(),
  feeOre: ore.default(FIRST_WAY.feeOre),
  freeFromOre: ore.nullable().default(null),
  deliveryTime: text(FIRST_WAY.deliveryTime),
})
const ways = z.tuple([way], way).refine((list) => list.length <= MAX_WAYS)

const footerOnly = toggle(false)
const menuItem = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ours'), path: z.enum(MENU_PATHS), footerOnly }),
  z.object({ kind: z.literal('page'), pageId: z.int(), label: z.string(), footerOnly }),
  z.object({ kind: z.literal('link'), url: z.url({ protocol: /^https?$/ }), label: z.string(), footerOnly }),
])

export const palette = z.enum([...PALETTE_NAMES, 'own'])
export const fontPair = z.enum(FONT_PAIR_NAMES)
export const homeSections = z
  .array(z.enum(HOME_SECTION_NAMES))
  .default([])
  .transform((order) => inHerOrder(order, HOME_SECTION_NAMES))

/** A field of this very schema has its picture recorded as used. */
export const storedPicture = z.string().refine(isPictureKey).nullable().default(null)

export const paymentLogo = z.enum(Object.keys(PAYMENT_LOGOS) as PaymentLogo[])

export const DEFAULT_TILE_URL = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png'

export const SECTIONS = {
  company: z.object({
    name: text('Salongen'),
    legalName: text(),
    orgNumber: text(),
    vatExempt: toggle(false),
    logo: storedPicture,
  }),
  contact: z.object({
    street: text(),
    postalCode: text(),
    city: text(),
    phone: text(),
    email: text(),
    hours: text('Öppet enligt tidsbokning'),
  }),
  map: z.object({
    latitude: degrees(90),
    longitude: degrees(180),
    tileUrl: z.string().startsWith('https://').default(DEFAULT_TILE_URL),
  }),
  links: z.object({
    booking: linkOrBlank,
    instagram: profile('instagram'),
    facebook: profile('facebook'),
    tiktok: profile('tiktok'),
  }),
  home: z.object({
    title: text('Tid för din hud'),
    text: text('Behandlingar, personliga råd och utvald hudvård.'),
    picture: storedPicture,
    founderName: text(),
    founderTitle: text(),
    founderText: text(),
    founderPicture: storedPicture,
    newsletterTitle: text('Nyhetsbrev'),
    newsletterText: text('Få nyheter från salongen i din inkorg.'),
  }),
  intros: z.object({ treatments: text(), shop: text(), courses: text(), events: text() }),
  about: z.object({ title: text('Välkommen till salongen'), text: text(), picture: storedPicture }),
  topBar: z.object({
    booking: text(BOOKING_TEXT),
    shop: text('Köp hudvård online'),
    map: text('Hitta till salongen'),
  }),
  /** `accent` counts when the palette is her own. */
  look: z.object({
    palette: palette.default(FIRST_PALETTE),
    accent: z
      .string()
      .regex(/^#[\da-f]{6}$/)
      .default(PALETTES[FIRST_PALETTE].colours.accent),
    fonts: fontPair.default('classic'),
  }),
  /** A shop that is older than these switches has them all on, by a migration. */
  areas: z.object({
    events: toggle(true),
    courses: toggle(true),
    routines: toggle(false),
    aftercare: toggle(false),
    glossary: toggle(false),
    avoid: toggle(false),
    indexShippedGlossary: toggle(false),
  }),
  menu: z.object({ items: z.array(menuItem).default(FIRST_MENU) }),
  homeOrder: z.object({ sections: homeSections }),
  /** Resend's free plan sends 100 mails a day. */
  letters: z.object({ dailyLimit: z.int().min(1).default(70) }),
  shipping: z.object({ ways: ways.default([FIRST_WAY]), pickup: toggle(true) }),
  payment: z.object({ methods: z.array(paymentLogo).default(['visa', 'mastercard']) }),
  guarantee: z.object({ picture: storedPicture }),
  giftCards: z.object({
    enabled: toggle(false),
    vatKind: z.enum(['single', 'multi']).nullable().default(null),
    months: z.int().min(1).max(120).default(24),
  }),
  notice: z.object({ text: text(), from: dayOrBlank, to: dayOrBlank }),
  shop: z.object({ paused: toggle(false), pausedText: text(), lowStock: z.int().min(0).default(3) }),
  accounts: z.object({
    receivable: account(1686),
    bank: account(1930),
    giftCards: account(2421),
    expiredCards: account(3690),
    sales25: account(3001),
    sales12: account(3002),
    sales6: account(3003),
    sales0: account(3004),
    freight: account(3520),
    vat25: account(2611),
    vat12: account(2621),
    vat6: account(2631),
    fees: account(6570),
    disputes: account(6351),
    reverseFees: account(4535),
    reverseVatOut: account(2614),
    reverseVatIn: account(2645),
  }),
  /** Stripe's fees, payouts and disputes are booked from the day `from`, and not at all while it is blank. */
  stripeBooks: z.object({ from: dayOrBlank, reverseCharge: toggle(false) }),
  /** Written by migrations, for a shop that is older than a rule. */
  upgrade: z.object({ openedWithoutPhone: toggle(false) }),
  demo: z.object({ invented: toggle(false) }),
}

export type Section = keyof typeof SECTIONS
export type Settings = { [Name in Section]: z.output<(typeof SECTIONS)[Name]> }
