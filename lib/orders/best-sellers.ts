import { inMonth } from '@/lib/books/month'
import { db } from '@/lib/plumbing/db'

const SHOWN = 8

type Sold = { name: string; size: string; quantity: number; amountOre: number }

/** What sold most in a month, or from it through `last`, less what has since been cancelled or refunded. */
export function bestSellers(month: string, last = month): Promise<Sold[]> {
  const { day } = inMonth(month, last)
  return db().$queryRaw`
    SELECT name, size, sum(quantity - "undoneQuantity")::int AS quantity, sum("amountOre" - "undoneOre")::float8 AS "amountOre"
    FROM "OrderLine" WHERE kind = 'goods' AND "orderId" IN (
      SELECT "orderId" FROM "JournalEntry" WHERE kind = 'sale' AND day BETWEEN ${day.gte} AND ${day.lte})
    GROUP BY name, size HAVING sum(quantity - "undoneQuantity") > 0
    ORDER BY 3 DESC, 4 DESC, name, size LIMIT ${SHOWN}`
}
