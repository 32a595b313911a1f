import { db } from '@/lib/db'
import { sum } from '@/lib/money'
import { vatRatesOf } from '@/lib/pricing/price-cart'
import { daysOf, inMonth } from './month'

export type DaySales = { day: string; amountOre: number }

/** Sales less refunds, for each of `days`. */
export async function salesByDay(days: string[]): Promise<DaySales[]> {
  const sums = await db().bookEntry.groupBy({ by: ['day'], where: { day: { in: days } }, _sum: { amountOre: true } })
  return days.map((day) => ({ day, amountOre: sums.find((row) => row.day === day)?._sum.amountOre ?? 0 }))
}

async function sumLines(month: string, kinds: ('sale' | 'refund' | 'reversal')[]) {
  const rows = await db().bookLine.groupBy({
    by: ['kind', 'vatRate'],
    where: { entry: { ...inMonth(month), kind: { in: kinds } } },
    _sum: { netOre: true, vatOre: true },
  })
  return rows.map(({ kind, vatRate, _sum }) => ({ kind, vatRate, netOre: _sum.netOre ?? 0, vatOre: _sum.vatOre ?? 0 }))
}

const gross = (lines: { netOre: number; vatOre: number }[]) => sum(lines.map((line) => line.netOre + line.vatOre))

async function bestSellers(month: string) {
  const rows = await db().orderLine.groupBy({
    by: ['name', 'size'],
    where: { kind: 'goods', order: { entries: { some: { kind: 'sale', ...inMonth(month) } } } },
    _sum: { quantity: true, amountOre: true },
    orderBy: [{ _sum: { quantity: 'desc' } }, { _sum: { amountOre: 'desc' } }],
    take: 8,
  })
  return rows.map(({ name, size, _sum }) => ({
    name,
    size,
    quantity: _sum.quantity ?? 0,
    amountOre: _sum.amountOre ?? 0,
  }))
}

export async function monthReport(month: string) {
  const [sold, refunded, orders, days, best] = await Promise.all([
    sumLines(month, ['sale']),
    sumLines(month, ['refund', 'reversal']),
    db().bookEntry.count({ where: { kind: 'sale', ...inMonth(month) } }),
    salesByDay(daysOf(month)),
    bestSellers(month),
  ])
  const all = [...sold, ...refunded]
  return {
    orders,
    goodsOre: gross(sold.filter((line) => line.kind === 'goods')),
    shippingOre: gross(sold.filter((line) => line.kind === 'shipping')),
    refundsOre: gross(refunded),
    totalOre: gross(all),
    vat: vatRatesOf(all).map((rate) => {
      const lines = all.filter((line) => line.vatRate === rate)
      return { rate, netOre: sum(lines.map((line) => line.netOre)), vatOre: sum(lines.map((line) => line.vatOre)) }
    }),
    days,
    best,
  }
}
