import { expect, test } from 'vitest'
import { db } from '@/lib/plumbing/db'
import { moveStock } from '@/lib/stock/ledger'
import { runQuietly } from '@/scripts/support/processes'
import { aCustomer, aPaidOrder, aSize, checkOut } from '../support/shop'

test('the migrations give exactly the schema', async () => {
  const args = ['migrate', 'diff', '--from-config-datasource', '--to-schema', 'prisma/schema', '--exit-code']
  await expect(runQuietly('prisma', args)).resolves.toBeUndefined()
})

test('stock cannot be set, only moved through the ledger', async () => {
  await aSize()
  await expect(db().variant.updateMany({ data: { onHand: 9 } })).rejects.toThrow('stock_follows_the_ledger')
  await expect(db().stockMovement.deleteMany()).rejects.toThrow('rows_are_only_added')
})

test('held stock cannot be taken by anything else', async () => {
  const jar = await aSize({ stock: 1 })
  await checkOut(await aCustomer(), [jar])
  const sale = { variantId: jar.variantId, change: -1, reason: 'salon' }
  await expect(moveStock(db(), [sale])).rejects.toThrow('never_oversold')
})

test('every price that a size has had is on record', async () => {
  await aSize({ priceOre: 100_00 })
  for (const priceOre of [100_00, 80_00]) await db().variant.updateMany({ data: { priceOre } })
  const history = await db().priceChange.findMany({ orderBy: { id: 'asc' } })
  expect(history.map((change) => change.priceOre)).toEqual([100_00, 80_00])
})

test("a paid order's payments add up to its total, however many they are", async () => {
  const { id: orderId } = await aPaidOrder([await aSize({ priceOre: 300_00 })])
  const lower = () => db().payment.updateMany({ data: { amountOre: 200_00 } })
  const another = () =>
    db().payment.create({ data: { orderId, method: 'stripe', state: 'received', amountOre: 100_00 } })
  await expect(lower()).rejects.toThrow('paid_in_full')
  await expect(another()).rejects.toThrow('paid_in_full')
  await expect(db().payment.deleteMany()).rejects.toThrow('paid_in_full')
  await expect(db().order.updateMany({ data: { totalOre: 1 } })).rejects.toThrow('paid_in_full')
  await db().$transaction([lower(), another()])
  expect(await db().payment.count()).toBe(2)
})

test('a refund belongs to a payment of its own order', async () => {
  const jar = await aSize()
  const [one, other] = [await aPaidOrder([jar]), await aPaidOrder([jar])]
  const data = { id: 'prov', orderId: one.id, paymentId: other.payments[0].id, amountOre: 1 }
  await expect(db().refund.create({ data })).rejects.toThrow('Refund_paymentId_orderId_fkey')
})
