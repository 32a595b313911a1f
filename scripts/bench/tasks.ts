import { DEMO_LOGINS } from '@/demo/logins'
import type { Offer } from '@/lib/cart/lines'
import { ownEarlierOrders } from '@/lib/checkout/earlier-orders'
import { db } from '@/lib/plumbing/db'
import { Explained } from '../support/command'
import { runSql } from '../support/database'
import { serverAction } from '../support/visitor'
import { fetchBody } from './fetch-body'
import type { Bench, Shop } from './shops'

/** Something that is done per request. `run` gives the size of the answer; `undo` follows it and is not measured. */
export type Task = {
  name: string
  run: (shop: Shop) => Promise<number>
  undo?: (shop: Shop) => Promise<unknown>
  /** Only the larger shop fills its page, so the weights cannot be compared. */
  isUnfilled?: true
}

const page = (name: string, path: string, cookie = ''): Task => ({
  name,
  run: async ({ origin }) => (await fetchBody(origin + path, { headers: { cookie } })).length,
})

async function checkoutTasks({ usual, cookies: { customer: cookie } }: Bench): Promise<Task[]> {
  const { id: variantId } = await db().variant.findFirstOrThrow({ orderBy: { onHand: 'desc' } })
  const cart = ({ origin }: Shop) =>
    fetchBody(`${origin}/api/cart`, { method: 'POST', headers: { cookie }, body: JSON.stringify([variantId]) })
  const [offer] = JSON.parse(String(await cart(usual))) as Offer[]
  const customer = await db().user.findUniqueOrThrow({ where: { email: DEMO_LOGINS.customer } })
  const shownOrders = (await ownEarlierOrders(customer.id)).map((order) => order.id)
  const purchase = {
    lines: [{ variantId, quantity: 1 }],
    delivery: 'pickup',
    shownTotalOre: offer?.priceOre,
    shownOrders,
  }
  const pay = serverAction<{ orderId: string }>('/checkout', 'pay')
  const cancel = serverAction('/checkout', 'cancelPayment')
  let orderId = ''
  return [
    page('checkout page', '/checkout', cookie),
    { name: 'cart', run: async (shop) => (await cart(shop)).length },
    {
      name: 'pay button',
      async run({ origin }) {
        const result = await pay(origin, cookie, purchase)
        if (!result.ok) throw new Explained(`The pay button failed: ${result.message}`)
        orderId = result.data.orderId
        return JSON.stringify(result).length
      },
      async undo({ origin, databaseUrl }) {
        await cancel(origin, cookie, orderId)
        await runSql(databaseUrl, 'DELETE FROM "RateCounter"')
      },
    },
  ]
}

/** Each list fills its first page at both sizes, so that the weights can be compared. */
export async function tasksOf(bench: Bench): Promise<Task[]> {
  const { admin } = bench.cookies
  return [
    page('search', '/shop?q=olja'),
    page('forgiven search', '/shop?q=vegnask+torr+hud&sort=namn-a-o'),
    page('suggestions', '/api/shop/suggestions?q=ansiktskram'),
    page('filters', '/shop?marke=myrvide&marke=kobbesund&sort=namn-a-o'),
    page('sort by price', '/shop?sort=pris-lagst'),
    ...(await checkoutTasks(bench)),
    page('dashboard', '/admin', admin),
    page('orders', '/admin/orders', admin),
    page('order search', '/admin/orders?q=kund', admin),
    page('products', '/admin/products', admin),
    page('stock', '/admin/stock', admin),
    page('reviews', '/admin/product-reviews', admin),
    page('monthly report', '/admin/reports', admin),
    page('customers', '/admin/customers', admin),
    page('gift cards', '/admin/presentkort', admin),
    { ...page('packing list', '/admin/orders/packa', admin), isUnfilled: true },
    page("stock's worth", '/admin/stock/varde', admin),
    page('margins', '/admin/stock/marginaler', admin),
    page('a letter', '/admin/letters/1', admin),
  ]
}
