import { db } from '@/lib/plumbing/db'
import { lotsLeft, type Lot } from './first-in-first-out'

type Size = { variantId: number; quantity: number; costOre: number | null }
type LotRow = [variantId: number, quantity: number, costOre: number | null]

/**
 * Counts backwards from what is on hand, and reads the price only of the lots that are left, so that a long ledger
 * costs little. What was undone never happened, whenever it was undone. A test order's goods never left.
 */
async function readLedger(end: Date) {
  const [found] = await db().$queryRaw<[{ sizes: Size[]; lots: LotRow[] }]>`
    WITH undone AS (SELECT "undoesId" AS id FROM "StockMovement" WHERE "undoesId" IS NOT NULL),
    uncounted AS (
      SELECT "variantId", sum(change) AS change FROM "StockMovement"
      WHERE "createdAt" >= ${end} OR reason = 'test' OR "undoesId" IS NOT NULL OR id = ANY(ARRAY(TABLE undone))
      GROUP BY "variantId"),
    stock AS (
      SELECT id AS "variantId", "onHand" - coalesce(change, 0) AS quantity, "costOre", "productId", position
      FROM "Variant" LEFT JOIN uncounted ON "variantId" = id WHERE "onHand" > coalesce(change, 0)),
    lots AS (
      SELECT id, "variantId", change,
        sum(change) OVER (PARTITION BY "variantId" ORDER BY id DESC ROWS UNBOUNDED PRECEDING) - change AS newer
      FROM "StockMovement"
      WHERE change > 0 AND "undoesId" IS NULL AND reason IN ('delivery', 'count')
        AND "createdAt" < ${end} AND id NOT IN (TABLE undone))
    SELECT
      (SELECT coalesce(json_agg(json_build_object('variantId', "variantId", 'quantity', quantity, 'costOre', "costOre")
         ORDER BY "sortKey", id, position), '[]')
       FROM stock JOIN "Product" ON id = "productId") AS sizes,
      (SELECT coalesce(json_agg(
         json_build_array("variantId", change, (SELECT "costOre" FROM "LotCost" WHERE "movementId" = id)) ORDER BY id), '[]')
       FROM lots JOIN stock USING ("variantId") WHERE newer < quantity) AS lots`
  return found
}

/** What each size had in stock just before `end`, in the order of the names. */
export async function stockBefore(end: Date): Promise<(Lot & { variantId: number })[]> {
  const { sizes, lots } = await readLedger(end)
  const lotsOf = new Map<number, Lot[]>(sizes.map(({ variantId }) => [variantId, []]))
  for (const [variantId, quantity, costOre] of lots) lotsOf.get(variantId)?.push({ quantity, costOre })
  return sizes.flatMap(({ variantId, quantity, costOre }) => {
    const its = lotsOf.get(variantId) ?? []
    return lotsLeft(its, quantity, its[0] ? its[0].costOre : costOre).map((lot) => ({ variantId, ...lot }))
  })
}
