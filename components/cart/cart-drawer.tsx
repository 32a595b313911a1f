'use client'

import { useEffect, useRef, type ReactNode } from 'react'
import { Dialog } from '@/components/ui/dialog'
import { Link } from '@/components/ui/link'
import { cartTotal } from '@/lib/cart/lines'
import { formatAmount } from '@/lib/plumbing/money'
import { CartContents } from './cart-contents'
import { dismissCartNotices, followStoredCart, useCart } from './cart-store'
import { useSettledCart } from './paying-order'
import { ShortageLink } from './shortage-link'

export const CART_DRAWER = 'cart'

export function CartDrawer({ paymentLogos }: { paymentLogos: ReactNode }) {
  const lines = useCart() ?? []
  const leavesForCheckout = useRef(false)
  useEffect(followStoredCart, [])
  useSettledCart()

  // The notices explain the total, so they follow her to the checkout.
  function onClose() {
    if (!leavesForCheckout.current) dismissCartNotices()
    leavesForCheckout.current = false
  }
  return (
    <Dialog id={CART_DRAWER} title="DIN KUNDKORG" shape="right" onClose={onClose}>
      <CartContents />
      {lines.length > 0 && (
        <div className="sticky bottom-0 mt-auto -mb-6 grid gap-3 border-t bg-ground py-5 md:-mb-8">
          <ShortageLink lines={lines} />
          <p className="flex items-baseline justify-between">
            <span className="caps">SUMMA</span>
            <span className="text-lead font-medium tabular-nums">{formatAmount(cartTotal(lines))}</span>
          </p>
          <Link href="/checkout" className="button" onClick={() => (leavesForCheckout.current = true)}>
            TILL KASSAN
          </Link>
          {paymentLogos}
          <p className="text-center text-label text-muted">
            Priser och fraktavgift bekräftas inte förrän i kassan. Vi levererar endast inom Sverige.
          </p>
        </div>
      )}
    </Dialog>
  )
}
