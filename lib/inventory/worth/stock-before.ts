import { db } from '@/lib/plumbing/db'
import { lotsLeft, type Lot } from './first-in-first-out'

type Row = [variantId: number, quantity: number, costOre: number | null]

/**
 * Counts backwards from what is on hand, and reads the price only of the lots that are left, so that a long ledger
 * costs little. What was undone never happened, whenever it was undone. A test order's goods never left.
 */
async function readLedger(end: Date) {
  const [found] = await db().$queryRaw<[{ sizes: Row[]; lots: Row[] }]>`
    WITH undone AS (SELECT "undoesId" AS id FROM "StockMovement" WHERE "undoesId" IS NOT NULL),
    uncounted AS (
      SELECT "variantId", sum(change) AS change FROM "StockMovement"
      WHERE "createdAt" >= ${end} OR reason = 'test' OR "undoesId" IS NOT NULL OR id = ANY(ARRAY(TABLE undone))
      GROUP BY "variantId"),
    stock AS (
      SELECT id AS "variantId", "onHand" - coalesce(change, 0) AS quantity, "costOre"
      FROM "Variant" LEFT JOIN uncounted ON "variantId" = id WHERE "onHand" > coalesce(change, 0)),
    lots AS (
      SELECT id, "variantId", change,
        sum(change) OVER (PARTITION BY "variantId" ORDER BY id DESC ROWS UNBOUNDED PRECEDING) - change AS newer
      FROM "StockMovement"
      WHERE change > 0 AND "undoesId" IS NULL AND reason IN ('delivery', 'count')
        AND "createdAt" < ${end} AND id NOT IN (TABLE undone))
    SELECT
      (SELECT coalesce(json_agg(json_build_array("variantId", quantity, "costOre")), '[]') FROM stock) AS sizes,
      (SELECT coalesce(json_agg(
         json_build_array("variantId", change, (SELECT "costOre" FROM "LotCost" WHERE "movementId" = id)) ORDER BY id), '[]')
       FROM lots JOIN stock USING ("variantId") WHERE newer < quantity) AS lots`
  return found
}

async function sizesByName(): Promise<number[]> {
  const [{ ids }] = await db().$queryRaw<[{ ids: number[] }]>`
    SELECT coalesce(json_agg(v.id ORDER BY "sortKey", p.id, position), '[]') AS ids
    FROM "Variant" v JOIN "Product" p ON p.id = "productId"`
  return ids
}

/** What each size had in stock just before `end`, in the order of the names. */
export async function stockBefore(end: Date): Promise<(Lot & { variantId: number })[]> {
  const [{ sizes, lots }, ids] = await Promise.all([readLedger(end), sizesByName()])
  const stock = new Map(
    sizes.map(([variantId, quantity, costOre]) => [variantId, { quantity, costOre, lots: [] as Lot[] }]),
  )
  for (const [variantId, quantity, costOre] of lots) stock.get(variantId)?.lots.push({ quantity, costOre })
  return ids.flatMap((variantId) => {
    const size = stock.get(variantId)
    if (!size) return []
    const spareOre = (size.lots[0] ?? size).costOre
    return lotsLeft(size.lots, size.quantity, spareOre).map(({ quantity, costOre }) => ({
      variantId,
      quantity,
      costOre,
    }))
  })
}
