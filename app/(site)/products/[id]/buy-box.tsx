'use client'

import { useSearchParams } from 'next/navigation'
import { Suspense, useLayoutEffect, useRef, useState } from 'react'
import { buy } from '@/components/cart/added-popup'
import { useOwnStock } from '@/components/cart/own-stock'
import { Price } from '@/components/catalog/price'
import { Stepper } from '@/components/ui/stepper'
import { FEW_LEFT, MAX_QUANTITY } from '@/lib/cart/lines'
import { isInStock, offerOf, shownPrice, shownSize, type Buyable } from '@/lib/catalog/buyable'
import { productPath, SIZE_PARAM } from '@/lib/catalog/paths'
import { KIND_WORDS } from '@/lib/catalog/variant-kinds'
import { formatPrice } from '@/lib/plumbing/money'
import { NotifyForm } from './notify-form'

/** Apart from the box, since whatever reads the address is left out of the cached HTML. */
function SizeInAddress({ onChange }: { onChange: (id: number) => void }): null {
  const id = Number(useSearchParams().get(SIZE_PARAM))
  useLayoutEffect(() => onChange(id), [id, onChange])
  return null
}

function stockText(available: number): string {
  if (available === 0) return 'Slutsåld'
  return available <= FEW_LEFT ? `Bara ${available} kvar i lager` : 'I lager'
}

export function BuyBox({ product: cached }: { product: Buyable }) {
  const forHer = useOwnStock()
  const product = forHer(cached)
  const [chosenId, setChosenId] = useState<number>()
  const [quantity, setQuantity] = useState(1)
  const [isAsked, setAsked] = useState(false)
  const choices = useRef<HTMLFieldSetElement>(null)
  const size = shownSize(product, chosenId)
  const price = shownPrice(product, chosenId)
  if (!price) return <p className="mt-5 text-muted">Inga varianter</p>

  const words = KIND_WORDS[product.variantKind]
  const canBuy = isInStock(size ? [size] : product.variants)
  const buyText = size ? 'LÄGG I VARUKORG' : `Välj ${words.one}`
  function askForChoice() {
    setAsked(true)
    choices.current?.querySelector('input')?.focus({ preventScroll: true })
    choices.current?.scrollIntoView({ block: 'center' })
  }
  function choose(id: number) {
    setChosenId(id)
    history.replaceState(null, '', productPath(product.id, id))
  }
  return (
    <div className="mt-4 grid gap-5">
      <Suspense>
        <SizeInAddress onChange={setChosenId} />
      </Suspense>
      <Price {...price} className="text-name" />
      {product.variants.some((each) => each.size) && (
        <fieldset ref={choices} className="flex min-w-0 flex-wrap gap-2">
          <legend className="caps mb-2.5 text-muted">{words.label}</legend>
          {product.variants.map(({ id, size: label, available }) => (
            <label key={id} className="chip border-edge">
              <input type="radio" name="storlek" checked={id === size?.id} onChange={() => choose(id)} />
              <span className={available === 0 ? 'line-through' : undefined}>{label}</span>
              {available === 0 && <span className="text-label">Slutsåld</span>}
            </label>
          ))}
          {isAsked && !size && (
            <p role="alert" className="w-full text-small font-medium text-clay">
              Välj en {words.one} först.
            </p>
          )}
        </fieldset>
      )}
      <div className="flex items-center gap-3">
        <Stepper
          subject={product.name}
          value={quantity}
          least={1}
          most={MAX_QUANTITY}
          onStep={(step) => setQuantity(quantity + step)}
        />
        <div
          data-buy-bar
          className="flex grow items-center gap-5 max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-20 max-md:h-18 max-md:border-t max-md:bg-ground max-md:px-4"
        >
          <p className="max-w-[40%] leading-tight md:hidden">
            <span className="font-medium">{`${price.varies ? 'Från ' : ''}${formatPrice(price.size.priceOre)}`}</span>
            <span className="block truncate text-label text-muted">{size?.size}</span>
          </p>
          <button
            className="button grow px-3"
            disabled={!canBuy}
            onClick={() => (size ? void buy(offerOf(product, size), quantity) : askForChoice())}
          >
            {canBuy ? buyText : 'Slutsåld'}
          </button>
        </div>
      </div>
      {size && (
        <p className="flex items-center gap-2.5 text-small">
          <span className={`size-1.5 rounded-full ${canBuy ? 'bg-accent' : 'bg-clay'}`} />
          {stockText(size.available)}
        </p>
      )}
      {size?.available === 0 && <NotifyForm key={size.id} variantId={size.id} kind={product.variantKind} />}
    </div>
  )
}
