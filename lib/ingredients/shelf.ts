import { PUBLISHED } from '@/lib/catalog/visibility'
import { db } from '@/lib/db'
import type { Prisma } from '@/lib/db/generated/client'
import type { ShelfProduct } from './avoiding'
import { isGroup } from './groups'

async function shelf(where: Prisma.ProductWhereInput): Promise<ShelfProduct[]> {
  const products = await db().product.findMany({
    where,
    select: { id: true, name: true, ingredientSlugs: true, ingredientGroups: true, unknownIngredients: true },
    orderBy: { sortKey: 'asc' },
  })
  return products.map(({ id, name, ingredientSlugs, ingredientGroups, unknownIngredients }) => ({
    id,
    name,
    slugs: ingredientSlugs,
    groups: ingredientGroups.filter(isGroup),
    certain: ingredientSlugs.length > 0 && unknownIngredients.length === 0,
  }))
}

/** What every product holds. The browser compares it with a visitor's own choices, which so never leave it. */
export const wholeShelf = () => shelf(PUBLISHED)

export const boughtShelf = (userId: number) =>
  shelf({
    variants: { some: { orderLines: { some: { order: { userId, payment: 'paid', status: { not: 'cancelled' } } } } } },
  })
