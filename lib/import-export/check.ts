import { Refusal } from '@/lib/plumbing/refusal'
import { countOf, someOf } from '@/lib/plumbing/text'
import type { FileProduct, Problem } from './files/catalog-file'
import { knownHeader, noHeader, readSheet } from './files/read-sheet'
import { quoted } from './files/row'
import { refuseRedirects } from './files/redirect-header'
import type { SheetFile } from './files/sheet-file'
import { cleanCell, isFilled } from './files/table'
import { tablesOf } from './files/tables'
import { likelyHeader } from './matching/likely-header'
import { needsMatching } from './matching/proposal'

const MATCH_THEM = 'Under Import och export i adminpanelen kan du matcha kolumnerna själv.'

type Remark = Pick<Problem, 'row' | 'message'>

function uncountedStock(products: FileProduct[]): Remark[] {
  const sizes = products.flatMap(({ variants }) => variants.filter(({ oldStock }) => oldStock === 'uncounted'))
  const rows = sizes.map(({ row }) => row).sort((a, b) => a - b)
  const which = `${countOf(rows.length, 'storlek', 'storlekar')} (rad ${someOf(rows.map(String))})`
  const message = `Den gamla butiken räknade inte lagret för ${which}. En storlek utan antal visas som Slutsåld tills du fyller i lagret.`
  return rows.slice(0, 1).map((row) => ({ row, message }))
}

/** The other shops' files always have columns that we do not use, but hers may be misspelt. */
function unknownColumns({ source, place, unreadColumns }: SheetFile): Remark[] {
  const unknown = source === 'lyster' ? unreadColumns.filter(({ reason }) => !reason).slice(0, 20) : []
  return unknown.map(({ heading }) => ({
    row: place.row,
    message: `Kolumnen ${quoted(heading)} är okänd och läses inte in.`,
  }))
}

function contentsOf(file: SheetFile) {
  if (file.kind === 'treatments') {
    const treatments = file.treatments.map(
      ({ name, category = null, minutes = null, priceOre = null, priceIsFrom, bookingUrl = null }) => ({
        name,
        category,
        minutes,
        priceOre,
        priceIsFrom,
        bookingUrl,
      }),
    )
    return { products: [], treatments, remarks: [] }
  }
  if (file.kind === 'subscribers') {
    const subscribers = file.subscribers.flatMap(({ email, noConsent, agreedAt, confirmedAt }) =>
      noConsent ? [] : { email, consentedAt: agreedAt ?? confirmedAt ?? null },
    )
    const remarks = file.subscribers.flatMap(({ row, noConsent }) => (noConsent ? { row, message: noConsent } : []))
    return { products: [], subscribers, remarks }
  }
  const products = file.products.map(({ name = null, brand = null, ingredients = null, variants }) => ({
    name,
    brand,
    ingredients,
    variants: variants.map(({ size = null, priceOre = null, stock = null, barcode = null }) => ({
      size,
      priceOre,
      stock,
      barcode,
    })),
  }))
  return { products, remarks: uncountedStock(file.products) }
}

function summaryOf(file: SheetFile) {
  const { remarks, ...contents } = contentsOf(file)
  const problems = [...file.problems, ...unknownColumns(file), ...remarks].map(({ row, message }) => ({ row, message }))
  return {
    unreadColumns: file.unreadColumns.map(({ heading }) => heading),
    ...contents,
    problems: problems.sort((a, b) => a.row - b.row),
  }
}

/** What `npm run import -- FILE --check` prints. It needs no database. */
export async function checkFile(open: () => Promise<Buffer>) {
  let unreadColumns: string[] = []
  try {
    const tables = await tablesOf(await open())
    const header = knownHeader(tables)
    if (header) {
      const summary = summaryOf(await readSheet(tables, header))
      if (header.format.kind !== 'subscribers' || !needsMatching(header)) return { refused: false, summary }
      unreadColumns = summary.unreadColumns
      throw new Refusal(`En okänd kolumn kan visa vem som har tackat ja, eller när. ${MATCH_THEM}`)
    }
    refuseRedirects(tables)
    unreadColumns = likelyHeader(tables)?.line.cells.filter(isFilled).map(cleanCell) ?? []
    if (unreadColumns.length === 0) throw noHeader(tables)
    throw new Refusal(`${noHeader(tables).message} ${MATCH_THEM}`)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { refused: true, summary: { unreadColumns, products: [], problems: [{ row: 0, message: error.message }] } }
  }
}
