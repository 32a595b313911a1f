import { cache } from 'react'
import { FEW_LEFT } from '@/lib/cart/lines'
import { db } from '@/lib/plumbing/db'
import { byName } from '@/lib/plumbing/text'
import { CARD_FIELDS, toCard } from './cards'
import { ancestry } from './category-tree'
import { allCategories } from './facets'
import { PUBLISHED } from './visibility'

export const publishedProduct = cache(async (id: number) => {
  const product = await db().product.findFirst({
    where: { id, ...PUBLISHED },
    select: {
      ...CARD_FIELDS,
      usage: true,
      ingredients: true,
      warnings: true,
      categoryId: true,
      brand: true,
      properties: true,
    },
  })
  if (!product) return null
  return {
    ...toCard(product, FEW_LEFT),
    usage: product.usage,
    ingredients: product.ingredients,
    warnings: product.warnings,
    maker: product.brand,
    properties: product.properties.sort(byName),
    categories: ancestry(await allCategories(), product.categoryId),
    codes: product.variants.map(({ id, sku, barcode }) => ({ id, sku, barcode })),
  }
})

export type ProductDetails = NonNullable<Awaited<ReturnType<typeof publishedProduct>>>
