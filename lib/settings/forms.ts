// How each section is typed in its form.
import { z } from 'zod'
import { parseColour } from '@/lib/look/colours'
import {
  checkbox,
  day,
  email,
  line,
  link,
  optionalLine,
  optionalText,
  orBlank,
  parsed,
  phone,
  wholeNumber,
} from '@/lib/plumbing/forms/fields'
import { formVersion, optionalPicture } from '@/lib/plumbing/forms/record-fields'
import { formatOrgNumber, formatPostalCode } from '@/lib/plumbing/swedish-numbers'
import { menuForm } from './menu-form'
import { parsePosition } from './position'
import { profileOfHandle, type Network } from './profiles'
import { DEFAULT_TILE_URL, fontPair, homeSections, palette, paymentLogo, type Section, type Settings } from './schema'
import { waysForm } from './ways-form'

type FieldsOf<Name extends Section> = { [Key in keyof Settings[Name]]: z.ZodType<Settings[Name][Key]> }

/** The compiler holds each section's form to the fields that the section has. */
function section<Name extends Section, Fields extends FieldsOf<Name>>(name: Name, fields: Fields) {
  return z.object({ section: z.literal(name), ...formVersion, ...fields })
}

const position = parsed(
  parsePosition,
  'Klistra in de två talen från kartappen, till exempel 57.70887, 11.97456. En kort delningslänk innehåller dem inte.',
)

const profile = (network: Network) =>
  orBlank(
    parsed(
      (typed) => profileOfHandle(network, typed) ?? link.safeParse(typed).data ?? null,
      'Skriv ditt användarnamn, till exempel @salongen, eller klistra in länken till din sida.',
    ),
    '',
  )

const tileUrl = parsed(
  (typed) => (/^https:\/\/[\w.{}-]+\/\S*\{z\}\S*$/.test(typed) ? typed : null),
  'Adressen ska börja med https:// och innehålla {z}, {x} och {y}.',
)

const account = wholeNumber(1000, 9999)

export const settingsForm = z.discriminatedUnion('section', [
  section('company', {
    name: line(60),
    legalName: line(100),
    orgNumber: parsed(formatOrgNumber, 'Numret stämmer inte. Det har tio siffror, till exempel 555555-5555.'),
    vatExempt: checkbox,
    logo: optionalPicture,
  }),
  section('contact', {
    street: line(100),
    postalCode: parsed(formatPostalCode, 'Ett postnummer har fem siffror.'),
    city: line(60),
    phone: orBlank(phone, ''),
    email,
    hours: optionalText(400),
  }),
  z
    .object({
      section: z.literal('map'),
      ...formVersion,
      position: orBlank(position, null),
      tileUrl: orBlank(tileUrl, DEFAULT_TILE_URL),
    })
    .transform(({ position, ...form }) => ({
      ...form,
      latitude: position?.latitude ?? null,
      longitude: position?.longitude ?? null,
    })),
  section('links', {
    booking: orBlank(link, ''),
    instagram: profile('instagram'),
    facebook: profile('facebook'),
    tiktok: profile('tiktok'),
  }),
  section('home', {
    title: line(80),
    text: optionalText(300),
    picture: optionalPicture,
    founderName: optionalLine(80),
    founderTitle: optionalLine(100),
    founderText: optionalText(1500),
    founderPicture: optionalPicture,
    newsletterTitle: line(80),
    newsletterText: optionalText(300),
  }),
  section('about', { title: line(80), text: optionalText(4000), picture: optionalPicture }),
  section('intros', {
    treatments: optionalText(300),
    shop: optionalText(300),
    courses: optionalText(300),
    events: optionalText(300),
  }),
  section('topBar', { booking: optionalLine(40), shop: optionalLine(40), map: optionalLine(40) }),
  section('look', {
    palette,
    accent: parsed(parseColour, 'Skriv en färgkod med sex tecken, till exempel #2f4638, eller välj i färgrutan.'),
    fonts: fontPair,
  }),
  section('areas', {
    events: checkbox,
    courses: checkbox,
    routines: checkbox,
    aftercare: checkbox,
    glossary: checkbox,
    avoid: checkbox,
    indexShippedGlossary: checkbox,
  }),
  section('menu', { items: menuForm }),
  section('homeOrder', { sections: homeSections }),
  section('letters', { dailyLimit: wholeNumber(10, 2000) }),
  section('shipping', { ways: waysForm, pickup: checkbox }),
  section('payment', {
    methods: z.array(paymentLogo).max(20).default([]),
  }),
  section('guarantee', { picture: optionalPicture }),
  section('giftCards', {
    enabled: checkbox,
    vatKind: z.enum(['single', 'multi']).nullable().default(null),
    months: wholeNumber(6, 120),
  }).refine(({ enabled, vatKind }) => !enabled || vatKind, {
    path: ['vatKind'],
    error: 'Välj hur momsen ska redovisas innan du börjar sälja.',
  }),
  section('notice', { text: optionalText(300), from: orBlank(day, ''), to: orBlank(day, '') }).refine(
    ({ from, to }) => !to || from <= to,
    { path: ['to'], error: 'Sista dagen kan inte komma före den första.' },
  ),
  section('shop', { paused: checkbox, pausedText: optionalText(300), lowStock: wholeNumber(0, 999) }),
  section('accounts', {
    receivable: account,
    bank: account,
    giftCards: account,
    expiredCards: account,
    sales25: account,
    sales12: account,
    sales6: account,
    sales0: account,
    freight: account,
    vat25: account,
    vat12: account,
    vat6: account,
    fees: account,
    disputes: account,
    reverseFees: account,
    reverseVatOut: account,
    reverseVatIn: account,
  }),
])
