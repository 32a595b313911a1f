import { PICKUP } from '@/components/cart/choices'
import { formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { shippingFee } from '@/lib/pricing/price-cart'
import type { Settings } from '@/lib/settings/schema'
import type { Way } from '@/lib/settings/ways'

type Props = {
  shipping: Settings['shipping']
  pickupAddress: string
  goodsOre: number
  /** A code pays for the shipping. */
  isFree: boolean
  chosen: string
  /** What she had chosen is no longer offered. */
  isGone: boolean
  onChoose: (choice: string) => void
}

export function DeliveryChoice({ shipping, pickupAddress, goodsOre, isFree, chosen, isGone, onChoose }: Props) {
  function choiceOf(way: Way) {
    const feeOre = isFree ? 0 : shippingFee(way, goodsOre)
    const toFree =
      feeOre > 0 && way.freeFromOre !== null && `${formatPrice(way.freeFromOre - goodsOre)} kvar till fri frakt`
    return { id: way.id, title: way.name, note: joinPresent([way.carrier, way.deliveryTime], ' · '), toFree, feeOre }
  }
  const pickup = { id: PICKUP, title: 'Hämta i salongen', note: pickupAddress, toFree: false, feeOre: 0 }
  const choices = [...shipping.ways.map(choiceOf), ...(shipping.pickup ? [pickup] : [])]
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="caps mb-3">Leverans</legend>
      {isGone && (
        <p role="status" className="bg-blush px-4 py-2 text-small">
          Ditt tidigare val finns inte längre, så vi har valt {shipping.ways[0].name}.
        </p>
      )}
      {choices.map(({ id, title, note, toFree, feeOre }) => (
        <label key={id} className="choice border bg-paper px-4 py-3 has-checked:border-accent">
          <input type="radio" name="delivery" checked={chosen === id} onChange={() => onChoose(id)} />
          <span className="min-w-0 grow wrap-anywhere">
            {title}
            <span className="block text-small text-muted">{note}</span>
            {toFree && <span className="block text-small text-accent">{toFree}</span>}
          </span>
          <span className="text-small whitespace-nowrap">{feeOre > 0 ? formatPrice(feeOre) : 'Gratis'}</span>
        </label>
      ))}
    </fieldset>
  )
}
