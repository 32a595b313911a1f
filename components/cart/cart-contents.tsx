'use client'

import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { Sprig } from '@/components/ui/sprig'
import { CartRow } from './cart-row'
import { useCart, useCartNotices } from './cart-store'

export function CartContents() {
  const lines = useCart()
  const notices = useCartNotices()
  return (
    <>
      {notices.length > 0 && <Notice className="mb-4">{notices.join('\n')}</Notice>}
      {lines?.length === 0 && (
        <div className="my-auto grid justify-items-center gap-5 py-16 text-center">
          <Sprig className="h-24 text-edge" />
          <p>
            Inga varor i din korg,{' '}
            <Link href="/shop" className="link">
              Gå och shoppa! här
            </Link>
          </p>
        </div>
      )}
      {lines && lines.length > 0 && (
        <ul className="divide-y border-t">
          {lines.map((line) => (
            <CartRow key={line.variantId} line={line} />
          ))}
        </ul>
      )}
    </>
  )
}
