import { expect, test, vi } from 'vitest'
import { FEW_LEFT } from '@/lib/cart/lines'
import { cardsByIds } from '@/lib/catalog/cards'
import { publishedProduct } from '@/lib/catalog/product-page'
import { confirmPayment } from '@/lib/checkout/confirm'
import { currentEdition, expiredSince } from '@/lib/plumbing/cache/changes'
import { db } from '@/lib/plumbing/db'
import { DAY, fromNow } from '@/lib/plumbing/time'
import { writeSettings } from '@/lib/settings/store'
import { moveStock } from '@/lib/stock/ledger'
import { aPage } from '../support/content'
import { aCustomer, aPaidOrder, aSize, checkOut, payAtStripe } from '../support/shop'

async function expiredBy(change) {
  const before = await currentEdition()
  await change()
  const expired = await expiredSince(before, await currentEdition())
  return expired === 'everything' ? expired : expired.sort()
}

const ownPages = ({ productId }) => [`product:${productId}`, 'products']
const only = (size) => [`card:${size.productId}`, ...ownPages(size)]

test('a size expires its product exactly when a page would show something else', async () => {
  const jar = await aSize({ stock: FEW_LEFT + 3 })
  await aSize()
  const shown = async () =>
    [await cardsByIds([jar.productId]), await publishedProduct(jar.productId)].map((data) => JSON.stringify(data))
  const counts = []
  for (let left = FEW_LEFT + 3; left > 0; left--) {
    const before = await shown()
    const expired = await expiredBy(() => aPaidOrder([jar]))
    const [card, page] = (await shown()).map((data, at) => data !== before[at])
    expect(expired, `from ${left}`).toEqual(only(jar).filter((tag) => (tag.startsWith('card') ? card : page)))
    counts.push(expired.length)
  }
  expect(counts).toEqual([0, 0, 2, 2, 2, 3])
})

test('the last jar expires its pages when it is held, not again when it is paid, and again when one comes in', async () => {
  const jar = await aSize({ stock: 1 })
  let checkout
  expect(await expiredBy(async () => (checkout = await checkOut(await aCustomer(), [jar])))).toEqual(only(jar))
  await payAtStripe(checkout)
  expect(await expiredBy(() => confirmPayment(checkout.sessionId))).toEqual([])
  expect(await expiredBy(() => moveStock(db(), [{ variantId: jar.variantId, change: 1, reason: 'delivery' }]))).toEqual(
    only(jar),
  )
})

test("a price, a review and its author's name expire only their product", async () => {
  const [jar, { id: userId }] = [await aSize(), await aCustomer()]
  expect(await expiredBy(() => db().variant.updateMany({ data: { priceOre: 1_00 } }))).toEqual(only(jar))
  for (const change of [
    () =>
      db().productReview.create({
        data: { productId: jar.productId, userId, rating: 5, text: 'Bra', origin: 'buyer' },
      }),
    () => db().user.updateMany({ data: { firstName: 'Bo' } }),
    () => db().productReview.deleteMany(),
  ]) {
    expect(await expiredBy(change)).toEqual(ownPages(jar))
  }
})

test('what only the owner sees expires nothing', async () => {
  const [, { id: userId }] = [await aSize(), await aCustomer()]
  for (const change of [
    () => db().customerNote.create({ data: { userId, text: 'Torr hy' } }),
    () => db().variant.updateMany({ data: { costOre: 50_00 } }),
    () => db().routine.create({ data: { title: 'Kims', note: '' } }),
    () => aPage({ published: false }),
    () => writeSettings(db(), 'accounts', { bank: 1920 }),
  ]) {
    expect(await expiredBy(change)).toEqual([])
  }
})

test('her other edits, and midnight, expire everything', async () => {
  await aSize()
  const page = await aPage()
  await db().routine.create({ data: { title: 'För alla', note: '' } })
  for (const change of [
    () => db().product.updateMany({ data: { featured: true } }),
    () => db().variant.updateMany({ data: { archived: true } }),
    () => db().routine.updateMany({ data: { published: true } }),
    () => db().routine.deleteMany(),
    () => aPage({ ...page, published: false }),
    () => writeSettings(db(), 'look', { palette: 'sea' }),
    () => vi.setSystemTime(fromNow(DAY)),
  ]) {
    expect(await expiredBy(change)).toBe('everything')
  }
})

test('more changes than can be named expire everything', async () => {
  for (let made = 0; made < 51; made++) await aSize()
  const raiseAll = () => db().variant.updateMany({ data: { priceOre: 300_00, listPriceOre: 300_00 } })
  expect(await expiredBy(raiseAll)).toBe('everything')
})
