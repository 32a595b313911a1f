import { flatMapInBatches } from '@/lib/plumbing/batches'
import { link } from '@/lib/plumbing/forms/fields'
import { Refusal } from '@/lib/plumbing/refusal'
import { foldForSearch } from '@/lib/plumbing/text'
import type { Format } from './format'
import { quoted, type Row } from './row'
import type { Contents, FileTreatment } from './sheet-file'
import * as values from './values'

const MAX_MINUTES = 1440
const MAX_NAMESAKES = 100

const COLUMNS = {
  treatment: ['Behandling', 'Behandlingar', 'Behandlingsnamn', 'Tjänst', 'Tjänstens namn', 'Tjänstnamn'],
  name: [],
  category: ['Kategori'],
  minutes: ['Minuter', 'Tid (min)', 'Tid (minuter)', 'Längd (min)', 'Längd (minuter)', 'Behandlingstid'],
  priceOre: ['Pris', 'Pris (kr)', 'Pris (SEK)', 'Pris inkl. moms'],
  description: ['Beskrivning'],
  bookingUrl: ['Bokningslänk', 'Boka', 'Bokning', 'Länk till bokning'],
}

const OTHER_HEADINGS = {
  treatment: ['Treatment', 'Treatment name', 'Service', 'Service name'],
  name: ['Namn', 'Name', 'Benämning'],
  category: ['Grupp', 'Category'],
  minutes: [
    'Tid',
    'Längd',
    'Min',
    'Tidsåtgång',
    'Varaktighet',
    'Minutes',
    'Duration (min)',
    'Duration (minutes)',
    'Duration',
    'Time',
  ],
  priceOre: ['Ordinarie pris', 'Price (SEK)', 'Price'],
  description: ['Description'],
  bookingUrl: ['Booking link', 'Booking URL', 'Booking', 'Länk', 'Link', 'URL'],
}

type Field = keyof typeof COLUMNS

/** `60`, `60 min`, `1 tim 30 min`, `1,5 h` or `1:30`. */
function minutesIn(text: string): number {
  const clock = /^(0?\d|1[0-2]):([0-5]\d)(?::00)?$/.exec(text)
  if (clock) return Number(clock[1]) * 60 + Number(clock[2])
  const [, hours = '0', minutes = '0'] =
    /^(?:ca\.?)?(?:(\d+(?:[.,]\d+)?)(?:h|t|tim|timme|timmar|hr|hrs|hours?)\.?(?:och)?)?(?:(\d+)(?:[.,]00?)?(?:m|min|mins|minuter|minutes)?\.?)?$/i.exec(
      text.slice(0, 40).replace(/\s/g, ''),
    ) ?? []
  return Number(hours.replace(',', '.')) * 60 + Number(minutes)
}

const duration = values.unlessEmpty((text) => {
  const minutes = /\d\s+\d/.test(text) ? 0 : minutesIn(text)
  if (Number.isInteger(minutes) && minutes >= 1 && minutes <= MAX_MINUTES) return minutes
  throw new Refusal(`${quoted(text)} är ingen tid. Skriv antalet minuter, från 1 till ${MAX_MINUTES}.`)
})

const FROM = /^(från|from|fr\.?)\s*(?=\d)/i

const price = (text: string) =>
  /^(gratis|kostnadsfri(tt)?|free)$/i.test(text) ? 0 : values.price(text.replace(FROM, ''))

function readTreatment(row: Row<Field>): FileTreatment {
  const name = row.strict(row.text('treatment') === undefined ? 'name' : 'treatment', values.oneLine(120))
  if (!name) throw new Refusal('Behandlingen saknar namn.')
  if (values.TOTAL.test(name)) throw new Refusal('Raden är en summering, inte en behandling.')
  return {
    row: row.number,
    name,
    category: row.strict('category', values.shortName) || undefined,
    minutes: row.strict('minutes', duration),
    priceOre: row.strict('priceOre', price),
    // A bare figure says nothing about it, so a choice that she has made in the form stays.
    priceIsFrom: FROM.test(row.text('priceOre') ?? '') || undefined,
    description: row.lenient('description', values.paragraphs(4000)),
    bookingUrl: row.lenient('bookingUrl', (text) => text && values.asInForm(link)(text)),
  }
}

/** A price list with no column for categories has them as subheadings: rows with a name and nothing else. */
const isSubheading = (row: Row<Field>, { name, description, bookingUrl }: FileTreatment) =>
  row.text('category') === undefined &&
  row.text('minutes') === '' &&
  row.text('priceOre') === '' &&
  !description &&
  !bookingUrl &&
  name.length <= 80

async function read(rows: Row<Field>[]): Promise<Contents> {
  const namesakes = new Map<string, FileTreatment[]>()
  let subheading: string | undefined

  function readRow(row: Row<Field>): FileTreatment[] {
    const given = readTreatment(row)
    if (isSubheading(row, given)) {
      subheading = given.name
      row.note(`${quoted(given.name)} har varken tid eller pris, och blir kategori för raderna under.`)
      return []
    }
    const treatment = { ...given, category: given.category ?? subheading }
    const earlier = namesakes.get(foldForSearch(treatment.name)) ?? []
    const same = earlier.find(
      ({ category = '', minutes }) =>
        minutes === treatment.minutes && foldForSearch(category) === foldForSearch(treatment.category ?? ''),
    )
    if (same) throw new Refusal(`Samma behandling finns redan på rad ${same.row}.`)
    if (earlier.length >= MAX_NAMESAKES) throw new Refusal(`Högst ${MAX_NAMESAKES} behandlingar får ha samma namn.`)
    namesakes.set(foldForSearch(treatment.name), [...earlier, treatment])
    return [treatment]
  }
  return {
    kind: 'treatments',
    treatments: await flatMapInBatches(rows, (row) => row.attempt(() => readRow(row)) ?? []),
  }
}

export const TREATMENT_LIST: Format<Field> = {
  kind: 'treatments',
  source: 'lyster',
  columns: COLUMNS,
  otherHeadings: OTHER_HEADINGS,
  // A name and a price alone are a product's.
  recognises: (fields) => (fields.has('treatment') && fields.size > 1) || (fields.has('name') && fields.has('minutes')),
  read,
}
