'use client'

import { usePathname } from 'next/navigation'
import { useEffect } from 'react'
import { DialogButton } from '@/components/ui/dialog'
import { Picture } from '@/components/ui/picture'
import { createStore } from '@/components/ui/store'
import { toast } from '@/components/ui/toaster'
import { cartTotal, type Offer } from '@/lib/cart/lines'
import { formatAmount, formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { CART_DRAWER } from './cart-drawer'
import { addToCart, isFirstUnit, refreshCart, useCart, withExactStock } from './cart-store'

const SHOWN_MS = 5000

const { set, useValue: useLastAdded } = createStore<Offer | null>(null)
const hide = () => set(null)

/** Adds to the cart, and tells the customer how it went. */
export async function buy(shown: Offer, quantity = 1): Promise<void> {
  const offer = isFirstUnit(shown, quantity) ? shown : await withExactStock(shown)
  const refusal = addToCart(offer, quantity)
  if (refusal) toast(refusal, { problem: true })
  else set({ ...offer })
}

export function AddedPopup() {
  const added = useLastAdded()
  const lines = useCart() ?? []
  const path = usePathname()
  useEffect(hide, [path])
  useEffect(() => {
    const timer = added && setTimeout(hide, SHOWN_MS)
    return () => clearTimeout(timer ?? undefined)
  }, [added])

  return (
    <div role="status" className="fixed top-3 right-3 z-40 w-[min(23rem,100%-1.5rem)] md:top-36 md:right-gutter">
      {added && (
        <div className="grid gap-4 border border-edge bg-paper p-5 transition starting:-translate-y-2 starting:opacity-0">
          <p className="caps text-accent">Tillagd i varukorgen!</p>
          <div className="grid grid-cols-[3.5rem_minmax(0,1fr)] items-center gap-4">
            <Picture picture={added.picture} whole sizes="56px" />
            <div>
              <p className="font-serif text-name font-medium">{added.name}</p>
              <p className="text-small text-muted">{joinPresent([added.size, formatPrice(added.priceOre)], ' · ')}</p>
            </div>
          </div>
          <p className="flex justify-between border-t pt-3 text-small">
            Summa <span className="tabular-nums">{formatAmount(cartTotal(lines))}</span>
          </p>
          <DialogButton
            dialog={CART_DRAWER}
            className="button"
            onClick={() => {
              hide()
              void refreshCart()
            }}
          >
            ÖPPNA VARUKORG
          </DialogButton>
        </div>
      )}
    </div>
  )
}
