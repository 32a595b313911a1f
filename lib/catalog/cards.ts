import { shownStock } from '@/lib/cart/lines'
import { db } from '@/lib/plumbing/db'
import type { Prisma } from '@/lib/plumbing/db/generated/client'
import { availableOf } from '@/lib/stock/ledger'
import { PUBLISHED } from './visibility'

export const CARD_FIELDS = {
  id: true,
  name: true,
  description: true,
  vatRate: true,
  variantKind: true,
  brand: { select: { name: true } },
  pictures: { orderBy: { position: 'asc' } },
  variants: { where: { archived: false }, omit: { costOre: true }, orderBy: { position: 'asc' } },
} satisfies Prisma.ProductSelect

export function toCard(product: Prisma.ProductGetPayload<{ select: typeof CARD_FIELDS }>, exactUpTo?: number) {
  return {
    id: product.id,
    name: product.name,
    description: product.description,
    vatRate: product.vatRate,
    variantKind: product.variantKind,
    brand: product.brand?.name ?? '',
    pictures: product.pictures.map((picture) => picture.key),
    variants: product.variants.map((variant) => ({
      id: variant.id,
      size: variant.size,
      priceOre: variant.priceOre,
      lowestPriorOre: variant.lowestPriorOre,
      available: shownStock(availableOf(variant), exactUpTo),
    })),
  }
}

export type ProductCard = ReturnType<typeof toCard>

/** In the order of `ids`. */
export async function cardsByIds(ids: number[]): Promise<ProductCard[]> {
  const products = await db().product.findMany({ where: { id: { in: ids }, ...PUBLISHED }, select: CARD_FIELDS })
  return products.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map((product) => toCard(product))
}

/** The first products that hold an ingredient, and how many there are. */
export async function cardsWithIngredient(slug: string): Promise<{ products: ProductCard[]; total: number }> {
  const where = { ingredientSlugs: { has: slug }, ...PUBLISHED }
  const products = await db().product.findMany({ where, select: CARD_FIELDS, orderBy: { sortKey: 'asc' }, take: 24 })
  return { products: products.map((product) => toCard(product)), total: await db().product.count({ where }) }
}

const CAROUSEL_LENGTH = 12

export async function featuredCards(): Promise<ProductCard[]> {
  const products = await db().product.findMany({
    where: { featured: true, ...PUBLISHED },
    select: CARD_FIELDS,
    orderBy: { sortKey: 'asc' },
    take: CAROUSEL_LENGTH,
  })
  return products.map((product) => toCard(product))
}

/** Other products: the same category first, then the same brand. */
export async function relatedCards(productId: number): Promise<ProductCard[]> {
  const rows = await db().$queryRaw<{ id: number }[]>`
    SELECT other.id FROM "Product" other, "Product" shown
    WHERE shown.id = ${productId} AND other.id <> shown.id AND other.status = 'published'
    ORDER BY other."categoryId" = shown."categoryId" DESC NULLS LAST, other."brandId" = shown."brandId" DESC NULLS LAST,
      other.featured DESC, other.id
    LIMIT 8`
  return cardsByIds(rows.map((row) => row.id))
}
