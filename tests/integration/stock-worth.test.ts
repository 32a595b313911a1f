import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { removeProduct } from '@/lib/catalog/remove-products'
import { duplicateProduct, saveProduct } from '@/lib/catalog/save-product'
import { lowStockByBrand } from '@/lib/inventory/low-stock'
import { supplierOrder } from '@/lib/inventory/supplier-order'
import { undoMovement } from '@/lib/inventory/undo'
import { listMargins } from '@/lib/inventory/worth/margins'
import { worthCsv } from '@/lib/inventory/worth/spreadsheet'
import { readStockDay, stockWorth } from '@/lib/inventory/worth/stock-worth'
import { db } from '@/lib/plumbing/db'
import { DAY, today } from '@/lib/plumbing/time'
import { writeSettings } from '@/lib/settings/store'
import { correctLotCost, saveCost } from '@/lib/stock/costs'
import { moveStock } from '@/lib/stock/ledger'
import { aCampaign, openProductForm } from '../support/forms'
import { refund, units } from '../support/orders'
import { aPaidOrder, aSize, times } from '../support/shop'
import { change } from '../support/stock'

async function aCostedSize(costOre, fields) {
  const jar = await aSize(fields)
  await saveCost(jar.variantId, { costOre })
  return jar
}

/** A size's rows in the list, as [quantity, price]. */
async function lotsOf({ variantId }, day = today()) {
  const { priced, unpriced } = await stockWorth(day)
  return [...priced, ...unpriced].filter((row) => row.variantId === variantId).map((row) => [row.quantity, row.costOre])
}

test('what is left is what came last, each delivery at the price that it came at', async () => {
  const jar = await aCostedSize(100_00, { stock: 5 })
  await change(jar, 'delivery', 4, 90_00)
  await saveCost(jar.variantId, { costOre: 120_00 })
  await change(jar, 'delivery', 2)
  await aPaidOrder([times(3, jar)])
  expect(await lotsOf(jar)).toEqual([
    [2, 100_00],
    [4, 90_00],
    [2, 120_00],
  ])
  await change(jar, 'discarded', 3)
  expect((await stockWorth(today())).totalOre).toBe(3 * 90_00 + 2 * 120_00)
})

test('a returned jar has the price that it was bought at, not a later one', async () => {
  const jar = await aCostedSize(100_00, { stock: 1 })
  const order = await aPaidOrder([jar])
  await saveCost(jar.variantId, { costOre: 150_00 })
  await refund(order, { lines: units(order, 1), restock: true })
  expect(await lotsOf(jar)).toEqual([[1, 100_00]])
})

test('for any history, the list is what a queue of single jars gives', async () => {
  const step = fc.record({
    kind: fc.constantFrom('delivery', 'own price', 'new price', 'counter', 'used', 'undone'),
    quantity: fc.integer({ min: 1, max: 6 }),
    ore: fc.nat(300_00),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
      let costOre = 50_00
      const jar = await aCostedSize(costOre, { stock: 0 })
      const queue = []
      for (const { kind, quantity, ore } of steps) {
        if (kind === 'new price') await saveCost(jar.variantId, { costOre: (costOre = ore) })
        else if (kind === 'undone') await undoMovement((await change(jar, 'delivery', quantity, ore)).movementId)
        else if (kind === 'counter' || kind === 'used') await change(jar, kind, queue.splice(0, quantity).length)
        else {
          const own = kind === 'own price' ? ore : null
          await change(jar, 'delivery', quantity, own)
          queue.push(...Array(quantity).fill(own ?? costOre))
        }
      }
      expect((await lotsOf(jar)).flatMap(([quantity, ore]) => Array(quantity).fill(ore))).toEqual(queue)
    }),
    { numRuns: 20 },
  )
})

test('a day ends at midnight in Stockholm, and later prices and deliveries leave it as it was', async () => {
  vi.setSystemTime('2025-12-31T22:59:59Z')
  const jar = await aCostedSize(100_00, { stock: 5 })
  const slip = await change(jar, 'delivery', 50)
  vi.setSystemTime('2025-12-31T23:00:00Z')
  await undoMovement(slip.movementId)
  await change(jar, 'counter', 2)
  await saveCost(jar.variantId, { costOre: 130_00 })
  await change(jar, 'delivery', 1)
  expect(await lotsOf(jar, '2025-12-30')).toEqual([])
  expect(await lotsOf(jar, '2025-12-31')).toEqual([[5, 100_00]])
  expect(await lotsOf(jar, '2026-01-01')).toEqual([
    [3, 100_00],
    [1, 130_00],
  ])
  expect(['', '2025-12-31', '2026-01-02', '2025-02-30', '2025-12-31T10:00', 'i går'].map(readStockDay)).toEqual([
    '2026-01-01',
    '2025-12-31',
    null,
    null,
    null,
    null,
  ])
})

test('units with no price are listed apart and never as zero, while a gift costs zero', async () => {
  const jar = await aSize({ name: '=Olja', stock: 3 })
  await change(jar, 'delivery', 2, 80_50)
  await change(jar, 'delivery', 1, 0)
  const worth = await stockWorth(today())
  expect(worth).toMatchObject({ totalOre: 161_00, unpriced: [{ quantity: 3 }] })
  expect(worthCsv('2026-12-31', worth).toString().split('\r\n').slice(1)).toEqual([
    "2026-12-31;;;'=Olja;50 ml;2;80,50;161,00;",
    "2026-12-31;;;'=Olja;50 ml;1;0,00;0,00;",
    "2026-12-31;;;'=Olja;50 ml;3;;;Inköpspris saknas",
    '',
  ])
  await saveCost(jar.variantId, { costOre: 70_00 })
  expect(await lotsOf(jar)).toEqual([
    [3, 70_00],
    [2, 80_50],
    [1, 0],
  ])
})

test("a test order's goods and a removed product's are still the salon's", async () => {
  const jar = await aCostedSize(100_00, { stock: 3 })
  await moveStock(db(), [{ variantId: jar.variantId, change: -1, reason: 'test' }])
  await removeProduct(jar.productId)
  expect((await stockWorth(today())).priced).toMatchObject([{ quantity: 3, archived: true }])
})

test('a long list comes in pages that make up the whole, each with the sums of the whole', async () => {
  await aSize({ name: 'Ansiktsolja', stock: 7 })
  const jar = await aSize({ name: 'Balsam', stock: 0 })
  for (let kronor = 1; kronor <= 101; kronor++) await change(jar, 'delivery', 1, kronor * 100)
  const [whole, first, last] = await Promise.all([undefined, 1, 9].map((page) => stockWorth(today(), page)))
  const sums = { totalOre: 5151_00, pricedUnits: 101, unpricedUnits: 7 }
  expect(whole).toMatchObject({ ...sums, pageCount: 1 })
  expect(first).toMatchObject({ ...sums, page: 1, pageCount: 2, unpriced: [] })
  expect(last).toMatchObject({ ...sums, page: 2, unpriced: whole.unpriced })
  expect([...first.priced, ...last.priced]).toEqual(whole.priced)
})

describe('a price that was wrong', () => {
  test('is corrected from the product form, where she says so, and deliveries at other prices stay', async () => {
    const jar = await aCostedSize(1200_00, { stock: 2 })
    await change(jar, 'delivery', 1, 110_00)
    const opened = await openProductForm(jar)
    await saveProduct({ ...opened, variants: [{ ...opened.variants[0], costOre: 120_00, correctsLots: true }] })
    expect(await lotsOf(jar)).toEqual([
      [2, 120_00],
      [1, 110_00],
    ])
  })

  test('is corrected for one delivery, but a sale has none to correct', async () => {
    const jar = await aSize({ stock: 0 })
    await correctLotCost((await change(jar, 'delivery', 2, 900_00)).movementId, 90_00)
    await expect(correctLotCost((await change(jar, 'counter', 1)).movementId, 1)).rejects.toThrow('inget inköpspris')
    expect(await lotsOf(jar)).toEqual([[1, 90_00]])
  })

  test('is not put back by a form that was opened before', async () => {
    const jar = await aCostedSize(100_00)
    const opened = await openProductForm(jar)
    await saveCost(jar.variantId, { costOre: 90_00 })
    await expect(saveProduct(opened)).rejects.toMatchObject({ field: 'overwrite' })
  })
})

test('a row has no purchase price unless the query asks for it, and a copy keeps it', async () => {
  const jar = await aCostedSize(123_45)
  const everything = await db().product.findMany({
    include: { variants: { include: { movements: { include: { cost: true } } } } },
  })
  expect(JSON.stringify(everything)).not.toMatch(/costOre|:12345/)
  const copy = await openProductForm({ productId: await duplicateProduct(jar.productId) })
  expect(copy.variants[0].costOre).toBe(123_45)
})

test("a margin is of the price without VAT, today's lowest first", async () => {
  await aSize({ name: 'A' })
  await aCostedSize(200_00, { name: 'B', priceOre: 500_00 })
  const reduced = await aCostedSize(220_00, { name: 'C', priceOre: 500_00 })
  await aCampaign({ percent: 50, productIds: [reduced.productId] })
  const margins = async (filter = '') => (await listMargins({ q: '', page: 1, filter })).rows.map((row) => row.margins)
  expect(await margins()).toEqual([
    { ordinary: { ore: 180_00, percent: 45 }, reduced: { ore: -20_00, percent: -10 } },
    { ordinary: { ore: 200_00, percent: 50 }, reduced: null },
    null,
  ])
  expect(await margins('saknas')).toEqual([null])
  await writeSettings(db(), 'company', { vatExempt: true })
  expect((await margins())[1].ordinary).toEqual({ ore: 300_00, percent: 60 })
})

test('low stock is by brand, tells sold from used, and becomes an order', async () => {
  const { id: brandId } = await db().brand.create({ data: { name: 'Örtö', slug: 'orto' } })
  await aSize({ name: 'Tvål', stock: 3 })
  await aSize({ name: 'Gott om', stock: 4, brandId })
  vi.setSystemTime(Date.now() - 61 * DAY)
  const oil = await aSize({ name: 'Olja', stock: 15, brandId })
  await change(oil, 'counter', 4)
  vi.useRealTimers()
  await db().variant.update({ where: { id: oil.variantId }, data: { sku: 'Ö-1' } })
  await aPaidOrder([times(2, oil)])
  await undoMovement((await change(oil, 'counter', 5)).movementId)
  for (const [reason, quantity] of Object.entries({ counter: 3, used: 2, tester: 1, discarded: 2 })) {
    await change(oil, reason, quantity)
  }

  const brands = await lowStockByBrand()
  expect(brands).toMatchObject([
    { name: 'Örtö', sizes: [{ name: 'Olja', onHand: 1, sold: 5, used: 3, suggested: 7 }] },
    { name: '', sizes: [{ name: 'Tvål', sold: 0, suggested: 1 }] },
  ])
  const [ordered, skipped] = brands.map(({ sizes }) => sizes[0])
  expect(
    supplierOrder('Salongen', 'Örtö', [
      { ...ordered, quantity: 6 },
      { ...skipped, quantity: 0 },
    ]),
  ).toBe('Beställning av Örtö till Salongen\n\n6 st Olja, 50 ml (art.nr Ö-1)')
})
