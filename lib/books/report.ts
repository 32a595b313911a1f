import { db } from '@/lib/plumbing/db'
import type { AccountRole, LineKind } from '@/lib/plumbing/db/types'
import { sum } from '@/lib/plumbing/money'
import { vatRatesOf } from '@/lib/pricing/price-cart'
import { balanceOf, creditOf, rolesOfRate } from './accounts'
import { STRIPE_KINDS } from './journal'
import { daysOf, inMonth } from './month'
import { monthsOf } from './period'

export type DaySales = { day: string; orders: number; amountOre: number }

// The sums below are whole öre, and a double holds them exactly where an int could overflow.

/** Sales less refunds, and the number of orders, for each of `days`. */
export async function salesByDay(days: string[]): Promise<DaySales[]> {
  const rows = await db().$queryRaw<DaySales[]>`
    SELECT day, sum(orders)::int AS orders, (-sum("amountOre"))::float8 AS "amountOre" FROM "DaySum"
    WHERE day = ANY(${days}::text[]) AND sold IN ('goods', 'shipping') GROUP BY day`
  return days.map((day) => rows.find((row) => row.day === day) ?? { day, orders: 0, amountOre: 0 })
}

type PostingSum = { isSale: boolean; role: AccountRole; sold: LineKind; vatRate: number; amountOre: number }

const sumSalesPostings = ({ day }: ReturnType<typeof inMonth>) => db().$queryRaw<PostingSum[]>`
  SELECT kind = 'sale' AS "isSale", role, sold, "vatRate", sum("amountOre")::float8 AS "amountOre"
  FROM "DaySum" WHERE day BETWEEN ${day.gte} AND ${day.lte} AND sold IS NOT NULL
  GROUP BY kind, role, sold, "vatRate"`

function vatAt(rate: number, all: PostingSum[]) {
  const atRate = all.filter((posting) => posting.vatRate === rate)
  const vatOre = creditOf(atRate.filter((posting) => posting.role === rolesOfRate(rate).vat))
  return { rate, netOre: creditOf(atRate) - vatOre, vatOre }
}

/** What has been booked from Stripe's balance. */
async function stripeSums(where: ReturnType<typeof inMonth>) {
  const rows = await db().daySum.groupBy({
    by: ['role'],
    where: { ...where, kind: { in: STRIPE_KINDS } },
    _sum: { amountOre: true },
  })
  const postings = rows.map(({ role, _sum }) => ({ role, amountOre: Number(_sum.amountOre) }))
  const debit = (role: AccountRole) => balanceOf(postings, role)
  return {
    feesOre: debit('fees') + debit('reverseFees'),
    payoutsOre: debit('bank'),
    disputesOre: debit('disputes'),
    reverseCharge: {
      netOre: debit('reverseFees'),
      vatOre: 0 - debit('reverseVatOut'),
      deductedOre: debit('reverseVatIn'),
    },
  }
}

export type Report = Awaited<ReturnType<typeof monthReport>>

/** For a month, or for each month from it through `last`. */
export async function monthReport(month: string, last = month) {
  const [all, days, stripe] = await Promise.all([
    sumSalesPostings(inMonth(month, last)),
    salesByDay(monthsOf({ from: month, to: last }).flatMap(daysOf)),
    stripeSums(inMonth(month, last)),
  ])
  // A card is a debt and no sale, although a single-purpose card counts in the VAT return when it is sold.
  const trade = all.filter((posting) => posting.sold !== 'card')
  const sales = trade.filter((posting) => posting.isSale)
  return {
    orders: sum(days.map((day) => day.orders)),
    goodsOre: creditOf(sales.filter((posting) => posting.sold === 'goods')),
    shippingOre: creditOf(sales.filter((posting) => posting.sold === 'shipping')),
    refundsOre: creditOf(trade.filter((posting) => !posting.isSale)),
    totalOre: creditOf(trade),
    /** Single-purpose cards sold, less those used and bought back: what `vat` holds besides the sales. */
    taxedCardsOre: creditOf(all) - creditOf(trade),
    vat: vatRatesOf(all).map((rate) => vatAt(rate, all)),
    days,
    stripe,
  }
}
