import { db } from '@/lib/plumbing/db'
import { getSettings } from '@/lib/settings/store'

/** What a small shop can do without, and she has not begun to use: each by its path under /admin. */
export async function unusedTools(): Promise<string[]> {
  const { giftCards } = await getSettings()
  const [isUsed] = await db().$queryRaw<[Record<string, boolean>]>`
    SELECT
      EXISTS (SELECT FROM "CustomerNote") AS customers,
      EXISTS (SELECT FROM "GiftCard") OR ${giftCards.enabled} AS presentkort,
      EXISTS (SELECT FROM "Withdrawal") AS withdrawals,
      EXISTS (SELECT FROM "Campaign") AS campaigns,
      EXISTS (SELECT FROM "DiscountCode") AS codes,
      EXISTS (SELECT FROM "Letter") OR EXISTS (SELECT FROM "Subscriber") AS letters,
      EXISTS (SELECT FROM "Page") AS pages,
      EXISTS (SELECT FROM "Synonym") AS search,
      EXISTS (SELECT FROM "Redirect") AS redirects`
  return Object.keys(isUsed).filter((path) => !isUsed[path])
}
