'use client'

import { CART_DRAWER } from '@/components/cart/cart-drawer'
import { addToCart, refreshCart, useCart } from '@/components/cart/cart-store'
import { rememberRoutine } from '@/components/cart/choices'
import { useOwnStock } from '@/components/cart/own-stock'
import { openDialog } from '@/components/ui/dialog'
import { isInStock, offerOf, shownSize, type Buyable } from '@/lib/catalog/buyable'
import { productPath } from '@/lib/catalog/paths'
import { KIND_WORDS, needsChoice } from '@/lib/catalog/variant-kinds'
import { formatPrice, sum } from '@/lib/plumbing/money'
import { countOf } from '@/lib/plumbing/text'

export function BuyRoutine({ routineKey, products }: { routineKey: string; products: Buyable[] }) {
  const cart = useCart() ?? []
  const forHer = useOwnStock()
  const offers = products.map(forHer).flatMap((product) => {
    const size = shownSize(product)
    return size?.available ? [offerOf(product, size)] : []
  })
  const toChoose = products.map(forHer).filter((product) => needsChoice(product) && isInStock(product.variants))
  function addAll() {
    // A second press adds nothing more.
    const inCart = products.filter(({ variants }) =>
      variants.some(({ id }) => cart.some((line) => line.variantId === id)),
    )
    for (const offer of offers) if (!inCart.some(({ id }) => id === offer.productId)) addToCart(offer, 1)
    rememberRoutine(routineKey)
    openDialog(CART_DRAWER)
    void refreshCart()
  }
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
      <button className="button max-sm:w-full" disabled={offers.length === 0} onClick={addAll}>
        Lägg rutinen i varukorgen
      </button>
      <p className="text-small text-muted">
        {countOf(offers.length, 'produkt', 'produkter')} i lager,{' '}
        {formatPrice(sum(offers.map((offer) => offer.priceOre)))}
      </p>
      {toChoose.map(({ id, name, variantKind }) => (
        <p key={id} className="w-full text-small">
          {name} lägger du till själv:{' '}
          <a href={productPath(id)} onClick={() => rememberRoutine(routineKey)} className="link">
            välj {KIND_WORDS[variantKind].one}
          </a>
        </p>
      ))}
    </div>
  )
}
