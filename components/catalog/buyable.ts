import type { Offer } from '@/lib/cart/lines'
import type { ProductCard } from '@/lib/catalog/cards'

export type Size = ProductCard['variants'][number]

/** As much of a product as the browser needs to put it in the cart. */
export type Buyable = Pick<ProductCard, 'id' | 'name' | 'vatRate' | 'variants'> & { picture: string | null }

export const toBuyable = ({ id, name, vatRate, variants, pictures }: ProductCard): Buyable => ({
  id,
  name,
  vatRate,
  variants,
  picture: pictures[0] ?? null,
})

/** The chosen size, else the first one in stock, else the first. */
export const shownSize = ({ variants }: Pick<Buyable, 'variants'>, chosenId?: number): Size | undefined =>
  variants.find(({ id }) => id === chosenId) ?? variants.find(({ available }) => available > 0) ?? variants[0]

export const offerOf = ({ id, name, vatRate, picture }: Buyable, size: Size): Offer => ({
  variantId: size.id,
  productId: id,
  name,
  size: size.size,
  priceOre: size.priceOre,
  vatRate,
  available: size.available,
  picture,
})
