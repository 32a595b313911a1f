import { ActionButton } from '@/components/admin/action-button'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { lastDayToRefund } from '@/lib/legal/deadlines'
import { orderBalance, stands } from '@/lib/orders/balance'
import { inItsCurrency } from '@/lib/orders/labels'
import { ownerTasks } from '@/lib/orders/owner-tasks'
import { coveredOre } from '@/lib/orders/payments'
import type { FullOrder } from '@/lib/orders/record'
import { canAbandon } from '@/lib/orders/refunds/failures'
import { formatAmount } from '@/lib/plumbing/money'
import { formatDay } from '@/lib/plumbing/time'
import { markHandled } from '../../withdrawals/actions'
import { abandon, accept, markPaidElsewhere, payOutside, retry } from '../actions'
import { PickupButton } from './andra/pickup-button'

/** What needs her, with the buttons that settle it. */
export function OwnerTasks({ order }: { order: FullOrder }) {
  const { refundableOre, undeliveredOre, failures, failedOre, shippingDueOre, stop } = orderBalance(order)
  const unanswered = order.withdrawals.filter((notice) => !notice.handledAt)
  const tasks = [
    ...ownerTasks(order),
    ...unanswered.map(
      ({ createdAt, message }) =>
        `Kunden har ångrat köpet (${message || 'hela'}). Återbetala senast ${lastDayToRefund(formatDay(createdAt))}.`,
    ),
    ...(stop === 'withdrawal' ? ['Ordern ligger utanför Att packa tills ärendet är klart.'] : []),
  ]
  if (tasks.length === 0) return null
  const isFlagged = order.checkoutState === 'flagged'
  const [failure] = failures
  const failedAmount = failure && formatAmount(Math.min(failure.amountOre, failedOre))
  const asksForRefund = isFlagged || undeliveredOre + shippingDueOre > 0 || (unanswered.length > 0 && !failure)
  return (
    <Notice tone="problem">
      {tasks.join('\n')}
      <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
        {isFlagged && !order.refunds.some(stands) && (
          <ActionButton action={accept} input={{ id: order.id }}>
            Godkänn som order för {inItsCurrency(order, coveredOre(order))}
          </ActionButton>
        )}
        {failure && (
          <>
            <ActionButton action={retry} input={{ id: failure.id }}>
              Försök igen med {failedAmount}
            </ActionButton>
            <ActionButton action={payOutside} input={{ id: failure.id }}>
              Jag har betalat {failedAmount} från salongens konto
            </ActionButton>
            {!order.card && (
              <ActionButton action={markPaidElsewhere} input={{ id: failure.id }}>
                Jag har löst det på annat sätt
              </ActionButton>
            )}
            {canAbandon(order, failure) && (
              <ActionButton action={abandon} input={{ id: failure.id }}>
                Kunden ska inte ha återbetalningen
              </ActionButton>
            )}
          </>
        )}
        {shippingDueOre > 0 && (
          <PickupButton id={order.id} className="button-small">
            Återbetala frakten
          </PickupButton>
        )}
        {asksForRefund && refundableOre > 0 && (
          <Link href={`/admin/orders/${order.id}/aterbetala`} className="button-small">
            Gå till återbetalning
          </Link>
        )}
        {unanswered.map(({ id }) => (
          <ActionButton key={id} action={markHandled} input={{ id }}>
            Markera ärendet som klart
          </ActionButton>
        ))}
      </div>
    </Notice>
  )
}
