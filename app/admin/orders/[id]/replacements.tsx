import { ActionButton } from '@/components/admin/action-button'
import { AdminForm } from '@/components/admin/admin-form'
import { Panel } from '@/components/admin/admin-page'
import { ReplacementFacts } from '@/components/orders/replacement-facts'
import { Disclosure } from '@/components/ui/disclosure'
import { FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { STOP_TEXTS } from '@/lib/orders/labels'
import { likelyCarrier } from '@/lib/orders/packing'
import { nextStatus, replacementParcel, slipPath } from '@/lib/orders/parcels'
import type { FullOrder, FullReplacement } from '@/lib/orders/record'
import { isInSalon } from '@/lib/orders/replacement-goods'
import { STATUSES } from '@/lib/orders/statuses'
import type { OrderStatus } from '@/lib/plumbing/db/types'
import { PostageDetails } from '../postage-details'
import { TrackingFields } from '../tracking-fields'
import { setReplacementStatus } from './ersatt/actions'

type Props = { order: FullOrder; replacement: FullReplacement }

async function StatusForm({ order, replacement, status, label }: Props & { status: OrderStatus; label: string }) {
  const { id, carrier, trackingNumber } = replacement
  return (
    <AdminForm key={replacement.status} action={setReplacementStatus}>
      <input type="hidden" name="orderId" value={order.id} />
      <input type="hidden" name="replacementId" value={id} />
      <input type="hidden" name="from" value={replacement.status} />
      <input type="hidden" name="status" value={status} />
      {status === 'shipped' && (
        <TrackingFields carrier={carrier || (await likelyCarrier(order))} trackingNumber={trackingNumber} />
      )}
      <FormMessage failureOnly />
      <SubmitButton>{label}</SubmitButton>
    </AdminForm>
  )
}

function Steps({ order, replacement }: Props) {
  const { id: replacementId, status: from, delivery } = replacement
  const parcel = replacementParcel(order, replacement)
  const next = nextStatus(parcel)
  const slip = (
    <Link href={slipPath(parcel)} className="button-small">
      Ersättningens följesedel
    </Link>
  )
  const moveTo = (status: OrderStatus, label: string) => (
    <ActionButton action={setReplacementStatus} input={{ orderId: order.id, replacementId, from, status }}>
      {label}
    </ActionButton>
  )
  if (!next) {
    return (
      <div className="-my-2 *:border-0">
        <Disclosure title="Rätta ersättningen">
          <div className="grid gap-5">
            {from === 'shipped' && (
              <StatusForm order={order} replacement={replacement} status="shipped" label="Skicka rättelse" />
            )}
            <div className="flex flex-wrap gap-2">
              {slip}
              {moveTo(delivery === 'post' ? 'confirmed' : 'ready', 'Den är här i salongen')}
            </div>
          </div>
        </Disclosure>
      </div>
    )
  }
  return (
    <>
      {parcel.stop ? (
        <p className="text-small font-medium text-clay">{STOP_TEXTS[parcel.stop]}</p>
      ) : (
        next === 'shipped' && <PostageDetails parcel={parcel} />
      )}
      <StatusForm
        order={order}
        replacement={replacement}
        status={next}
        label={`Markera ersättningen ${STATUSES[next].label.toLowerCase()}`}
      />
      <div className="flex flex-wrap gap-2">
        {slip}
        {moveTo('cancelled', 'Avbryt ersättningen')}
      </div>
    </>
  )
}

/** The one that waits comes first. */
export function Replacements({ order }: { order: FullOrder }) {
  const replacements = order.replacements.toSorted((a, b) => Number(isInSalon(b)) - Number(isInSalon(a)) || b.id - a.id)
  return replacements.map((replacement) => (
    <Panel key={replacement.id} title="Ersättning" narrow>
      <div className="grid grid-cols-1 gap-5">
        <ReplacementFacts order={order} replacement={replacement} />
        {replacement.status !== 'cancelled' && <Steps order={order} replacement={replacement} />}
      </div>
    </Panel>
  ))
}
