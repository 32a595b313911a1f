import { db } from '@/lib/plumbing/db'
import { listByIds, type ListQuery } from '@/lib/plumbing/db/listing'
import { share } from '@/lib/plumbing/money'
import { getSettings } from '@/lib/settings/store'
import { sizesFound } from '../stock-list'

/** @property percent Of the price without VAT. Null for what is given away. */
export type Margin = { ore: number; percent: number | null }

function marginOf(priceOre: number, vatRate: number, costOre: number): Margin {
  const netOre = priceOre - share(priceOre, vatRate, 100 + vatRate)
  return { ore: netOre - costOre, percent: netOre > 0 ? Math.round((100 * (netOre - costOre)) / netOre) : null }
}

type Size = { listPriceOre: number; priceOre: number; costOre: number | null; product: { vatRate: number } }

/** At the ordinary price, and at a campaign's while one runs. Null without a purchase price. */
export function marginsOf({ listPriceOre, priceOre, costOre, product }: Size, vatExempt: boolean) {
  if (costOre === null) return null
  const at = (ore: number) => marginOf(ore, vatExempt ? 0 : product.vatRate, costOre)
  return { ordinary: at(listPriceOre), reduced: priceOre < listPriceOre ? at(priceOre) : null }
}

export type Margins = ReturnType<typeof marginsOf>

export const hasAnyCost = async (): Promise<boolean> =>
  (await db().variant.findFirst({ where: { costOre: { not: null } }, select: { id: true } })) !== null

/** Today's lowest margin first. Those without a purchase price come last. */
export async function listMargins(query: ListQuery) {
  const { vatExempt } = (await getSettings()).company
  const found = query.q ? await sizesFound(query.q, { archived: false }) : null
  const [{ ids }] = await db().$queryRaw<[{ ids: number[] }]>`
    SELECT coalesce(array_agg(v.id ORDER BY
      "costOre"::float8 * (100 + CASE WHEN ${vatExempt} THEN 0 ELSE "vatRate" END) / greatest("priceOre", 0.01) DESC NULLS LAST,
      "sortKey", p.id, position), '{}') AS ids
    FROM "Variant" v JOIN "Product" p ON p.id = "productId"
    WHERE NOT archived AND (${query.filter !== 'saknas'} OR "costOre" IS NULL) AND coalesce(v.id = ANY(${found}::int[]), true)`
  return listByIds(query, ids, async (where) => {
    const include = { product: { select: { name: true, vatRate: true } } }
    const sizes = await db().variant.findMany({ where, omit: { costOre: false }, include })
    return sizes.map((size) => ({ ...size, margins: marginsOf(size, vatExempt) }))
  })
}
