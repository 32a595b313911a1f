export const PAYMENT_METHODS = {
  visa: 'Visa',
  mastercard: 'Mastercard',
  amex: 'Amex',
  swish: 'Swish',
  klarna: 'Klarna',
  applePay: 'Apple Pay',
  googlePay: 'Google Pay',
}

export type PaymentMethod = keyof typeof PAYMENT_METHODS

const noPicture = null as string | null
const noNumber = null as number | null

/** What a new shop starts with. A stored section is laid over its defaults, so a new field needs no migration. */
export const DEFAULT_SETTINGS = {
  company: { name: 'Salongen', legalName: '', orgNumber: '', vatExempt: false, logo: noPicture },
  contact: { street: '', postalCode: '', city: '', phone: '', email: '', hours: 'Öppet enligt tidsbokning' },
  map: { latitude: noNumber, longitude: noNumber, tileUrl: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png' },
  links: { booking: '', instagram: '', facebook: '', tiktok: '' },
  home: {
    title: 'Tid för din hud',
    text: 'Behandlingar, personliga råd och utvald hudvård.',
    picture: noPicture,
    founderName: '',
    founderTitle: '',
    founderText: '',
    founderPicture: noPicture,
    newsletterTitle: 'Nyhetsbrev',
    newsletterText: 'Få nyheter från salongen i din inkorg.',
  },
  intros: { treatments: '', shop: '', courses: '', events: '' },
  about: { title: 'Välkommen till salongen', text: '', picture: noPicture },
  topBar: { booking: 'Boka behandling och kurs', shop: 'Köp hudvård online', map: 'Hitta till salongen' },
  shipping: { feeOre: 59_00, freeFromOre: noNumber, deliveryTime: '2–5 vardagar', pickup: true },
  payment: { methods: ['visa', 'mastercard'] as PaymentMethod[] },
  notice: { text: '', from: '', to: '' },
  shop: { paused: false, pausedText: '', lowStock: 3 },
  accounts: {
    receivable: 1686,
    sales25: 3001,
    sales12: 3002,
    sales6: 3003,
    sales0: 3004,
    freight: 3520,
    vat25: 2611,
    vat12: 2621,
    vat6: 2631,
  },
  demo: { invented: false },
}

export type Settings = typeof DEFAULT_SETTINGS
export type Section = keyof Settings
