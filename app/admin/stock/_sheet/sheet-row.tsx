import { useId, type KeyboardEvent } from 'react'
import { nameWithSize } from '@/lib/cart/lines'
import {
  MAX_TYPED,
  readCost,
  readQuantity,
  WRONG_COST,
  WRONG_QUANTITY,
  type SheetKind,
  type TypedLine,
} from '@/lib/inventory/sheet/lines'
import type { SheetSize } from '@/lib/inventory/sheet/sizes'
import { typedKronor } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { SHEETS } from './texts'

type Props = {
  kind: SheetKind
  size: SheetSize
  line: TypedLine | undefined
  /** The sheet can take no more lines. */
  isFull: boolean
  onType: (change: { quantity: string } | { cost: string }) => void
}

function enterGoesDown(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return
  const next = event.currentTarget.closest('li')?.nextElementSibling?.querySelector('input')
  if (next) next.focus()
  else event.currentTarget.blur()
}

function stockText(kind: SheetKind, { onHand, setAside }: SheetSize): string {
  if (kind === 'delivery') return `${onHand} i lager`
  const forOrders = setAside.quantity > 0 && `varav ${setAside.quantity} till ${setAside.orders}`
  return joinPresent([`väntat ${onHand + setAside.quantity}`, forOrders])
}

export function SheetRow({ kind, size, line, isFull, onType }: Props) {
  const problemId = useId()
  const name = nameWithSize({ name: size.product.name, size: size.size })
  const { quantity = '', cost = '' } = line ?? {}
  const isFilled = quantity.trim() !== ''
  const wrongQuantity = isFilled && readQuantity(quantity) === null
  const wrongCost = isFilled && readCost(cost) === null
  const shared = { autoComplete: 'off', enterKeyHint: 'next', maxLength: MAX_TYPED, onKeyDown: enterGoesDown } as const
  return (
    <li
      className={`grid grid-cols-[minmax(0,1fr)_5rem] items-center gap-x-3 gap-y-2 px-3 py-2.5 md:px-5 ${isFilled ? 'bg-tint' : ''}`}
    >
      <div className="leading-snug">
        <p className="font-medium">
          {size.product.name}
          {size.size && ', '}
          <span className="inline-block">{size.size}</span>
        </p>
        <p className="text-small text-muted">{joinPresent([size.sku, stockText(kind, size)], ' · ')}</p>
      </div>
      <input
        {...shared}
        aria-label={`${SHEETS[kind].column}: ${name}`}
        aria-invalid={wrongQuantity}
        aria-describedby={wrongQuantity ? problemId : undefined}
        inputMode="numeric"
        disabled={isFull && !isFilled}
        value={quantity}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onType({ quantity: event.target.value })}
        className="input px-1 text-center tabular-nums"
      />
      {kind === 'delivery' && isFilled && (
        <>
          <p aria-hidden className="text-right text-small text-muted">
            Inköpspris utan moms (kr)
          </p>
          <input
            {...shared}
            aria-label={`Inköpspris utan moms (kr): ${name}`}
            aria-invalid={wrongCost}
            aria-describedby={wrongCost ? problemId : undefined}
            inputMode="decimal"
            placeholder={size.costOre === null ? 'Saknas' : typedKronor(size.costOre)}
            value={cost}
            onChange={(event) => onType({ cost: event.target.value })}
            className="input min-h-touch px-1 py-1 text-center tabular-nums"
          />
        </>
      )}
      {(wrongQuantity || wrongCost) && (
        <p id={problemId} className="col-span-2 text-small font-medium text-clay">
          {wrongQuantity ? WRONG_QUANTITY : WRONG_COST}
        </p>
      )}
    </li>
  )
}
