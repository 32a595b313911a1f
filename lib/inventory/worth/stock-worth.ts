import { db } from '@/lib/plumbing/db'
import { addDays } from '@/lib/plumbing/days'
import { sum } from '@/lib/plumbing/money'
import { parseLocalTime, startOfDay, today } from '@/lib/plumbing/time'
import type { Lot } from './first-in-first-out'
import { stockBefore } from './stock-before'

/** Enough for a small shop's whole list. */
const ROWS_PER_PAGE = 100

export const WRONG_DAY = 'Välj ett datum till och med i dag, skrivet som ÅÅÅÅ-MM-DD.'

/** The day that an address asks for: today if it names none, and null if it is no day or is still to come. */
export function readStockDay(text: string): string | null {
  if (text === '') return today()
  return text.length === 10 && parseLocalTime(text) && text <= today() ? text : null
}

async function withNames(lots: (Lot & { variantId: number })[]) {
  const sizes = await db().variant.findMany({
    where: { id: { in: [...new Set(lots.map((lot) => lot.variantId))] } },
    include: { product: { select: { name: true, brand: { select: { name: true } } } } },
  })
  const sizeOf = new Map(sizes.map((size) => [size.id, size]))
  return lots.flatMap((lot) => {
    const found = sizeOf.get(lot.variantId)
    if (!found) return []
    const { product, size, sku, archived } = found
    return { ...lot, name: product.name, brand: product.brand?.name ?? '', size, sku, archived }
  })
}

const hasPrice = ({ costOre }: Lot) => costOre !== null
const unitsOf = (lots: Lot[]) => sum(lots.map((lot) => lot.quantity))

/**
 * The stock at the end of a day in Stockholm, at what it cost. A size has one row per price, and units whose price is
 * unknown are listed apart, and last.
 * @param wantedPage Without it, every row is given. The sums are always those of the whole stock.
 */
export async function stockWorth(day: string, wantedPage?: number) {
  const stock = await stockBefore(startOfDay(addDays(day, 1)))
  const [known, unknown] = [stock.filter(hasPrice), stock.filter((lot) => !hasPrice(lot))]
  const lots = [...known, ...unknown]
  const pageCount = wantedPage ? Math.max(1, Math.ceil(lots.length / ROWS_PER_PAGE)) : 1
  const page = Math.min(wantedPage ?? 1, pageCount)
  const rows = await withNames(pageCount > 1 ? lots.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE) : lots)
  return {
    priced: rows.filter(hasPrice),
    unpriced: rows.filter((row) => !hasPrice(row)),
    pricedUnits: unitsOf(known),
    unpricedUnits: unitsOf(unknown),
    totalOre: sum(lots.map(({ quantity, costOre }) => quantity * (costOre ?? 0))),
    page,
    pageCount,
  }
}

export type StockWorth = Awaited<ReturnType<typeof stockWorth>>
