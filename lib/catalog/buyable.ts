import type { Offer } from '@/lib/cart/lines'
import type { ProductCard } from './cards'
import { needsChoice, sizeLabelOf } from './variant-kinds'

export type Size = ProductCard['variants'][number]

/** As much of a product as the browser needs to put it in the cart. */
export type Buyable = Pick<ProductCard, 'id' | 'name' | 'vatRate' | 'variantKind' | 'variants'> & {
  picture: string | null
}

export const toBuyable = ({ id, name, vatRate, variantKind, variants, pictures }: ProductCard): Buyable => ({
  id,
  name,
  vatRate,
  variantKind,
  variants,
  picture: pictures[0] ?? null,
})

/** The chosen size, else the first one in stock, else the first. None while a shade or a scent is not chosen. */
export function shownSize(product: Pick<Buyable, 'variantKind' | 'variants'>, chosenId?: number): Size | undefined {
  const { variants } = product
  const chosen = variants.find(({ id }) => id === chosenId)
  if (chosen || needsChoice(product)) return chosen
  return variants.find(({ available }) => available > 0) ?? variants[0]
}

export const isInStock = (sizes: Size[]): boolean => sizes.some(({ available }) => available > 0)

/** @property varies Whether other choices cost more. */
export type ShownPrice = { size: Size; varies: boolean }

/** The price to show before a choice is made: the lowest that can be bought, and whether any other is higher. */
function startingPrice(sizes: Size[]): ShownPrice | undefined {
  const offered = isInStock(sizes) ? sizes.filter(({ available }) => available > 0) : sizes
  const [size] = [...offered].sort((a, b) => a.priceOre - b.priceOre)
  return size && { size, varies: offered.some(({ priceOre }) => priceOre > size.priceOre) }
}

export function shownPrice(
  product: Pick<Buyable, 'variantKind' | 'variants'>,
  chosenId?: number,
): ShownPrice | undefined {
  const size = shownSize(product, chosenId)
  return size ? { size, varies: false } : startingPrice(product.variants)
}

export const offerOf = ({ id, name, vatRate, variantKind, picture }: Buyable, size: Size): Offer => ({
  variantId: size.id,
  productId: id,
  name,
  size: size.size,
  sizeLabel: sizeLabelOf(variantKind),
  priceOre: size.priceOre,
  vatRate,
  available: size.available,
  picture,
})
