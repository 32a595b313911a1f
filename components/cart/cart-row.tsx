'use client'

import { useState } from 'react'
import { AvoidMark } from '@/components/ingredients/avoid-mark'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { Picture } from '@/components/ui/picture'
import { Stepper } from '@/components/ui/stepper'
import { MAX_QUANTITY, nameWithSize, shortageText, type CartLine } from '@/lib/cart/lines'
import { productPath } from '@/lib/catalog/paths'
import { formatAmount, formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { addToCart, takeFromCart } from './cart-store'

export function CartRow({ line }: { line: CartLine }) {
  const [refusal, setRefusal] = useState<string | null>(null)
  const take = (quantity: number) => {
    setRefusal(null)
    takeFromCart([{ variantId: line.variantId, quantity }])
  }
  const surplus = line.quantity - line.available
  return (
    <li data-short={surplus > 0 || undefined} className="grid grid-cols-[5rem_minmax(0,1fr)] gap-x-4 gap-y-3 py-5">
      <Picture picture={line.picture} whole sizes="80px" className="aspect-product self-start" />
      <div className="grid gap-3">
        <div className="flex items-start justify-between gap-2">
          <div className="min-w-0">
            <Link
              href={productPath(line.productId, line.variantId)}
              className="font-serif text-name font-medium wrap-anywhere"
            >
              {line.name}
            </Link>
            <p className="text-small text-muted">
              {joinPresent([line.size, `${formatPrice(line.priceOre)}/st`], ' · ')}
            </p>
            <AvoidMark productId={line.productId} className="mt-1" />
          </div>
          <button
            type="button"
            className="icon-button -mt-2.5 -mr-3"
            aria-label={`Ta bort ${nameWithSize(line)}`}
            onClick={() => take(line.quantity)}
          >
            <Icon name="trash" className="size-4.5" />
          </button>
        </div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Stepper
            subject={nameWithSize(line)}
            value={line.quantity}
            least={0}
            most={MAX_QUANTITY}
            onStep={(step) => (step > 0 ? setRefusal(addToCart(line, 1)) : take(1))}
          />
          <span className="tabular-nums">{formatAmount(line.priceOre * line.quantity)}</span>
        </div>
      </div>
      {surplus > 0 ? (
        <Notice tone="problem" className="col-span-2">
          {shortageText(line)}{' '}
          <button type="button" className="link" onClick={() => take(surplus)}>
            {line.available > 0 ? `Ändra till ${line.available} st` : 'Ta bort varan'}
          </button>
        </Notice>
      ) : (
        refusal && (
          <Notice tone="problem" className="col-span-2">
            {refusal}
          </Notice>
        )
      )}
    </li>
  )
}
