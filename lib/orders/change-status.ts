import { db, transaction, type Tx } from '@/lib/db'
import type { OrderStatus } from '@/lib/db/types'
import { isFullyRefunded } from '@/lib/refunds/remaining'
import { Refusal } from '@/lib/refusal'
import { joinPresent } from '@/lib/text'
import { noteConcerns } from './concerns'
import { addHistory, lockOrder, ORDER_PARTS, type FullOrder } from './record'
import { returnGoods, takeGoods } from './goods'
import { queueStatusMail } from './status-mails'
import { STATES, statusesFor } from './statuses'

type Tracking = { carrier: string; trackingNumber: string }

type Change = Partial<Tracking> & {
  id: string
  status: OrderStatus
  /** The status that the owner was looking at. */
  from: OrderStatus
}

/** Moves a locked order to a state, with that state's effects on stock, history and mail. */
export async function enterState(
  tx: Tx,
  order: FullOrder,
  status: OrderStatus,
  { quietly, ...tracking }: Partial<Tracking> & { quietly?: boolean },
): Promise<void> {
  const goodsFreed = status === 'cancelled' && STATES[order.status].goods === 'salon'
  const handedOverAt = { salon: null, customer: new Date(), unchanged: undefined }[STATES[status].goods ?? 'unchanged']
  const changed = await tx.order.update({
    where: { id: order.id },
    data: { status, goodsFreed, handedOverAt, ...(status === 'shipped' && tracking) },
    include: ORDER_PARTS,
  })
  if (goodsFreed) await returnGoods(tx, changed)
  else if (order.goodsFreed) await takeGoods(tx, changed)

  const parcel = status === 'shipped' && joinPresent([changed.carrier, changed.trackingNumber], ' ')
  const effects = [parcel && `(${parcel})`, goodsFreed && '(varorna är åter i lager)']
  await addHistory(tx, order.id, `${joinPresent([`Status: ${STATES[status].label}`, ...effects], ' ')}.`)
  await noteConcerns(tx, order.id)
  if (STATES[status].mails && !quietly) await queueStatusMail(tx, changed)
}

export function changeStatus({ id, status, from, ...tracking }: Change): Promise<void> {
  return transaction(async (tx) => {
    const order = await lockOrder(tx, id)
    const { carrier = order.carrier, trackingNumber = order.trackingNumber } = tracking
    const newParcel = status === 'shipped' && (carrier !== order.carrier || trackingNumber !== order.trackingNumber)
    if (order.status === status && !newParcel) return

    if (order.payment !== 'paid') throw new Refusal('Godkänn eller återbetala betalningen först.')
    if (order.status !== from) {
      throw new Refusal(
        `Ordern har hunnit bli ${STATES[order.status].label.toLowerCase()}. Ladda om sidan och välj igen.`,
      )
    }
    if (!statusesFor(order.delivery).includes(status))
      throw new Refusal('Den statusen passar inte orderns leveranssätt.')
    if (status !== 'cancelled' && isFullyRefunded(order)) {
      throw new Refusal('Hela beloppet är återbetalt, så ordern kan bara vara avbruten.')
    }
    await enterState(tx, order, status, { carrier, trackingNumber })
  })
}

/** Takes an order off the owner's list, or puts it back. The books and the customer still have it. */
export function setRemoved(id: string, removed: boolean): Promise<void> {
  return transaction(async (tx) => {
    const order = await lockOrder(tx, id)
    if (Boolean(order.removedAt) === removed) return
    await tx.order.update({ where: { id }, data: { removedAt: removed ? new Date() : null } })
    await addHistory(tx, id, removed ? 'Ordern togs bort från listan.' : 'Ordern återställdes.')
  })
}

export async function addNote(orderId: string, text: string): Promise<void> {
  await db().orderEvent.create({ data: { orderId, text, isNote: true } })
}
