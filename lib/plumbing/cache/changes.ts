// What has changed on the public pages. The database's triggers decide that, and this reads their verdict.
import { z } from 'zod'
import { db } from '../db'
import { today } from '../time'

/** On every page with a product's card, which shows its prices and whether it is sold out. */
export const cardTag = ({ id }: { id: number }): string => `card:${id}`

/** On a product's own pages, which also show how few are left, and its reviews. */
export const productTag = ({ id }: { id: number }): string => `product:${id}`

/** On a page that shows them all. */
export const ANY_PRODUCT = 'products'

const MOST_TAGS = 100

/** How far the changes have come. When `site` differs, every page does. */
export const edition = z.object({ site: z.string(), products: z.number() })

export type Edition = z.infer<typeof edition>
export type Expired = 'everything' | string[]

export async function currentEdition(): Promise<Edition> {
  const counters = await db().counter.findMany({ where: { name: { in: ['pages', 'products'] } } })
  const valueOf = (name: string) => counters.find((counter) => counter.name === name)?.value ?? 0
  // Each deployment on Vercel has a cache of its own, which its build filled before the latest changes.
  const site = `${valueOf('pages')} ${today()} ${process.env.VERCEL_DEPLOYMENT_ID ?? ''}`
  return { site, products: valueOf('products') }
}

export async function expiredSince(seen: Edition | undefined, now: Edition): Promise<Expired> {
  if (seen?.site !== now.site) return 'everything'
  if (seen.products >= now.products) return []
  const changes = await db().productChange.findMany({ where: { version: { gt: seen.products } }, take: MOST_TAGS })
  if (changes.length === 0) return []
  if (changes.length === MOST_TAGS) return 'everything'
  return [ANY_PRODUCT, ...new Set(changes.map(({ tag }) => tag))]
}
