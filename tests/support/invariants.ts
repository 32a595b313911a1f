import { db } from '@/lib/plumbing/db'

/** Sizes whose figures differ from their ledger or from the holds of checkouts that can still be paid. */
export const stockMismatches = () => db().$queryRaw`
  SELECT id, "onHand", held FROM "Variant" v
  WHERE "onHand" < held OR held < 0
    OR "onHand" <> (SELECT coalesce(sum(change), 0) FROM "StockMovement" WHERE "variantId" = v.id)
    OR held <> (SELECT coalesce(sum(quantity), 0) FROM "OrderLine" JOIN "Order" o ON o.id = "orderId"
                WHERE "variantId" = v.id AND o."checkoutState" IN ('open', 'processing'))`

/** Cards whose figures differ from their ledger, or from what checkouts and unpaid refunds hold. */
export const cardMismatches = () => db().$queryRaw`
  SELECT id, "balanceOre", "heldOre" FROM "GiftCard" card
  WHERE ("balanceOre", "vatOre") <>
      (SELECT coalesce(sum("changeOre"), 0), coalesce(sum("vatOre"), 0) FROM "CardMovement" WHERE "cardId" = card.id)
    OR "heldOre" <> least("balanceOre",
      (SELECT coalesce(sum("amountOre"), 0) FROM "Payment" WHERE "cardId" = card.id AND state = 'open') +
      (SELECT coalesce(sum("amountOre"), 0) FROM "Refund" WHERE "orderId" = card."orderId"
        AND (status IN ('requested', 'waiting') OR (status = 'failed' AND resolution IS NULL))))`

/** The days whose kept sums differ from the journal. */
export const daySumMismatches = () => db().$queryRaw`
  SELECT day, role::text FROM (
    SELECT day, kind, role, sold, "vatRate", "amountOre" FROM "DaySum" UNION ALL
    SELECT day, kind, role, sold, "vatRate", -"amountOre" FROM "JournalEntry" entry JOIN "Posting" ON "entryId" = entry.id) both_ways
  GROUP BY day, kind, role, sold, "vatRate" HAVING sum("amountOre") <> 0`
