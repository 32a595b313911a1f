'use client'

import { useState } from 'react'
import { CopyButton } from '@/components/ui/copy-button'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { nameWithSize } from '@/lib/cart/lines'
import type { LowBrand } from '@/lib/inventory/low-stock'
import { MAX_TYPED, readQuantity, WRONG_QUANTITY } from '@/lib/inventory/sheet/lines'
import { supplierOrder } from '@/lib/inventory/supplier-order'
import { countOf, joinPresent } from '@/lib/plumbing/text'

type Props = { salon: string; brand: LowBrand; startsOpen: boolean }

function OrderLines({ salon, brand }: Omit<Props, 'startsOpen'>) {
  const [typed, setTyped] = useState<Record<number, string>>({})
  const lines = brand.sizes.map((size) => {
    const text = typed[size.id] ?? String(size.suggested)
    const quantity = readQuantity(text.trim() || '0')
    return { ...size, text, quantity: quantity ?? 0, isWrong: quantity === null }
  })
  const order = supplierOrder(salon, brand.name, lines)
  return (
    <div className="grid grid-cols-1 gap-3 px-4 pb-3 md:px-7 md:pb-5">
      <p aria-hidden className="caps -mb-2 flex justify-between text-muted">
        <span>Vara</span>
        <span className="w-18 text-center">Beställ</span>
      </p>
      <ul className="divide-y border-y">
        {lines.map((line) => (
          <li key={line.id} className="flex items-center justify-between gap-3 py-2.5">
            <div className="min-w-0 leading-snug">
              <Link href={`/admin/stock/${line.id}`} className="link font-medium">
                {nameWithSize(line)}
              </Link>
              <p className="text-small text-muted">
                <span className={line.onHand === 0 ? 'font-medium text-clay' : ''}>
                  {line.onHand === 0 ? 'Slut' : `${line.onHand} kvar`}
                </span>
                {' · '}
                {joinPresent([`sålt ${line.sold}`, line.used > 0 && `använt ${line.used}`, line.sku], ' · ')}
              </p>
            </div>
            <input
              aria-label={`Beställ: ${nameWithSize(line)}`}
              aria-invalid={line.isWrong}
              inputMode="numeric"
              autoComplete="off"
              maxLength={MAX_TYPED}
              value={line.text}
              onFocus={(event) => event.target.select()}
              onChange={(event) => setTyped({ ...typed, [line.id]: event.target.value })}
              className="input w-18 shrink-0 px-1 text-center tabular-nums"
            />
          </li>
        ))}
      </ul>
      {lines.some((line) => line.isWrong) ? (
        <Notice tone="problem">{WRONG_QUANTITY}</Notice>
      ) : (
        <div>
          <CopyButton text={order}>Kopiera som beställning</CopyButton>
          <details className="text-small">
            <summary className="link py-3 text-muted">Visa texten</summary>
            <p className="bg-sand p-3 whitespace-pre-line select-all">{order}</p>
          </details>
        </div>
      )}
    </div>
  )
}

/** One brand's low sizes, as an order that she can adjust and copy. */
export function SupplierOrder({ startsOpen, ...props }: Props) {
  const [wasOpened, setOpened] = useState(startsOpen)
  const { name, sizes } = props.brand
  return (
    <details open={startsOpen} onToggle={() => setOpened(true)} className="border bg-paper">
      <summary className="flex items-center gap-3 p-4 md:px-7 md:py-5">
        <h2 className="grow text-heading">{name || 'Utan märke'}</h2>
        <span className="shrink-0 text-small text-muted">{countOf(sizes.length, 'vara', 'varor')}</span>
        <Icon name="down" className="size-4 shrink-0 transition-transform [[open]>summary>&]:rotate-180" />
      </summary>
      {wasOpened && <OrderLines {...props} />}
    </details>
  )
}
