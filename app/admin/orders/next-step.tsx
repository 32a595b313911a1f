import { Link } from '@/components/ui/link'
import { orderTitle } from '@/lib/orders/labels'
import { nextStep, waitingParcel } from '@/lib/orders/parcels'
import type { FullOrder } from '@/lib/orders/record'
import { STATUSES } from '@/lib/orders/statuses'
import { parcelPath } from './packa/paths'
import { StepButton } from './step-button'

const LOOK = 'button min-h-touch px-4 xl:whitespace-nowrap max-md:mt-2 max-md:w-full'

/** A card's main button. What is amiss comes before the goods. */
export function NextStep({ order }: { order: FullOrder }) {
  const parcel = order.removedAt ? null : waitingParcel(order)
  const named = (label: string) => ({
    className: LOOK,
    'aria-label': `${label}: ${orderTitle(order)}`,
    children: label,
  })
  if (order.needsOwner || order.withdrawals.some(({ handledAt }) => !handledAt)) {
    return <Link href={`/admin/orders/${order.id}`} data-whole-row {...named('Åtgärda')} />
  }
  if (!parcel) return null
  const step = nextStep(parcel)
  if (step.status === 'shipped') {
    return <Link href={parcelPath(order.number)} data-whole-row {...named('Packa och skicka')} />
  }
  return <StepButton step={step} data-whole-row {...named(`Markera ${STATUSES[step.status].label.toLowerCase()}`)} />
}
