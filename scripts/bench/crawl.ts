import { setTimeout as pause } from 'node:timers/promises'
import pMap from 'p-map'
import { productPath } from '@/lib/catalog/paths'
import { SECOND } from '@/lib/plumbing/time'
import { tellSandbox } from '@/sandbox/client'
import { Explained } from '../support/command'
import { runSql } from '../support/database'
import { serverAction } from '../support/visitor'
import { fetchBody } from './fetch-body'
import { printFigure } from './figures'
import type { Bench } from './shops'

const PAGES = 2000
const LEAST_PERCENT = 95

type Size = { variantId: number; priceOre: number }

/** Through the real pay action and the page that she returns to. */
async function payForOne(
  { tenfold: { origin, databaseUrl }, cookies }: Bench,
  { variantId, priceOre }: Size,
): Promise<void> {
  const purchase = { lines: [{ variantId, quantity: 1 }], delivery: 'pickup', shownTotalOre: priceOre, shownOrders: [] }
  const result = await serverAction<{ url: string }>('/checkout', 'pay')(origin, cookies.customer, purchase)
  if (!result.ok) throw new Explained(`The pay button failed: ${result.message}`)
  const id = result.data.url.split('/').at(-1) ?? ''
  await tellSandbox('pay', { id })
  await fetchBody(`${origin}/success?session_id=${id}`)
  await runSql(databaseUrl, 'DELETE FROM "RateCounter"')
}

async function hitsOfCrawl(origin: string, paths: string[]): Promise<number> {
  async function isHit(path: string) {
    const response = await fetch(origin + path, { headers: { 'accept-encoding': 'br' } })
    await response.arrayBuffer()
    if (!response.ok) throw new Explained(`${path} answered ${response.status}.`)
    return response.headers.get('x-nextjs-cache') === 'HIT'
  }
  return (await pMap(paths, isHit, { concurrency: 2 })).filter(Boolean).length
}

export async function measureCrawl(bench: Bench): Promise<void> {
  const { origin, databaseUrl } = bench.tenfold
  const products = await runSql<{ id: number }>(
    databaseUrl,
    `SELECT id FROM "Product" WHERE status = 'published' ORDER BY id LIMIT ${PAGES}`,
  )
  // Sizes that she has not bought before, drawn evenly from all that are in stock, however few are left.
  const sizes = await runSql<Size>(
    databaseUrl,
    `SELECT v.id AS "variantId", "priceOre" FROM "Variant" v JOIN "Product" p ON p.id = v."productId"
     WHERE p.status = 'published' AND NOT archived AND "onHand" > held
       AND NOT EXISTS (SELECT FROM "OrderLine" WHERE "variantId" = v.id) ORDER BY md5(v.id::text)`,
  )
  const paths = products.map(({ id }) => productPath(id))
  const crawled = new AbortController()
  let paid = 0

  async function keepPaying() {
    for (const size of sizes) {
      if (crawled.signal.aborted) return
      await Promise.all([payForOne(bench, size), pause(SECOND)])
      paid += 1
    }
  }
  async function crawlTwice() {
    await hitsOfCrawl(origin, paths)
    return hitsOfCrawl(origin, paths)
  }
  const began = performance.now()
  const [hits] = await Promise.all([crawlTwice().finally(() => crawled.abort()), keepPaying()])
  const percent = (100 * hits) / paths.length
  printFigure({
    what: `Cache hits on a second crawl of ${paths.length} products`,
    measured: `${percent.toFixed(1)} %`,
    baseline: `${paid} orders paid in ${((performance.now() - began) / SECOND).toFixed(0)} s`,
    target: `≥ ${LEAST_PERCENT} %`,
    met: percent >= LEAST_PERCENT && paid > 0,
  })
}
