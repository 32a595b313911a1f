'use client'

import { useId, useState } from 'react'
import { buy } from '@/components/cart/added-popup'
import { useOwnStock } from '@/components/cart/own-stock'
import { Icon } from '@/components/ui/icon'
import { isInStock, offerOf, shownPrice, shownSize, type Buyable, type Size } from '@/lib/catalog/buyable'
import { KIND_WORDS } from '@/lib/catalog/variant-kinds'
import { Price } from './price'
import { SizeMenu } from './size-menu'

/** @param compact On a phone, one icon opens the sizes, and choosing one buys it. */
export function CardControls({ product: cached, compact }: { product: Buyable; compact?: boolean }) {
  const forHer = useOwnStock()
  const product = forHer(cached)
  const menu = useId()
  const [chosenId, setChosenId] = useState<number>()
  const [buysOnChoice, setBuysOnChoice] = useState(false)
  const size = shownSize(product, chosenId)
  const price = shownPrice(product, chosenId)
  if (!price) return <p className="text-small text-muted">Inga varianter</p>

  const { one, many } = KIND_WORDS[product.variantKind]
  const shown = size ? size.size : `${product.variants.length} ${many}`
  const canBuy = isInStock(size ? [size] : product.variants)
  const buyText = size ? 'LÄGG I VARUKORG' : `Välj ${one}`
  const hasChoice = product.variants.length > 1
  const opensMenu = (buys: boolean) => ({ popoverTarget: menu, onClick: () => setBuysOnChoice(buys) })
  const choose = (choice: Size) => {
    setChosenId(choice.id)
    if (buysOnChoice && choice.available > 0) void buy(offerOf(product, choice))
  }
  return (
    <div className="relative mt-auto pt-2 text-small">
      <div className={compact ? 'max-md:pr-12' : undefined}>
        <Price {...price} className="text-body" />
      </div>
      <div className={`mt-3 flex flex-wrap border-y ${compact ? 'max-md:hidden' : ''}`}>
        {hasChoice ? (
          <button {...opensMenu(false)} aria-label={`${shown}, välj ${one} för ${product.name}`} className="card-size">
            {shown}
            <Icon name="down" className="size-3.5" />
          </button>
        ) : (
          <span className="card-size text-muted">{shown}</span>
        )}
        <button
          disabled={!canBuy}
          {...(size ? { onClick: () => void buy(offerOf(product, size)) } : opensMenu(true))}
          className="caps card-buy"
        >
          {canBuy ? buyText : 'Slutsåld'}
          <span className="sr-only">, {product.name}</span>
        </button>
      </div>
      {compact && (
        <button
          {...opensMenu(true)}
          aria-label={`Köp ${product.name}`}
          className="icon-button absolute right-0 bottom-0 border md:hidden"
        >
          <Icon name="bag" />
        </button>
      )}
      {(hasChoice || compact) && <SizeMenu id={menu} product={product} chosen={size} onChoose={choose} />}
    </div>
  )
}
