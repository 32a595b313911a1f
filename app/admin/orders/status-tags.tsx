import { orderBalance } from '@/lib/orders/balance'
import { statusLabel } from '@/lib/orders/labels'
import type { OrderFile } from '@/lib/orders/order-list'
import { disputeOf } from '@/lib/orders/payments'
import { STATUSES } from '@/lib/orders/statuses'

const TONES = { salon: 'bg-blush', customer: 'bg-tint' }

export function StatusTags({ order }: { order: Omit<OrderFile, 'events'> }) {
  const { goods } = STATUSES[order.status]
  const { refundedOre, isFullyRefunded, replacement } = orderBalance(order)
  return (
    <p className="flex flex-wrap gap-1 whitespace-nowrap">
      {order.isTest && <span className="tag bg-ink text-paper">Test</span>}
      <span className={`tag ${goods ? TONES[goods] : ''}`}>{statusLabel(order)}</span>
      {order.withdrawals.some(({ handledAt }) => !handledAt) && <span className="tag bg-clay text-paper">Ångrad</span>}
      {replacement && <span className="tag bg-blush">Ersättning</span>}
      {refundedOre > 0 && <span className="tag">{isFullyRefunded ? 'Återbetald' : 'Delvis återbetald'}</span>}
      {disputeOf(order) === 'lost' && <span className="tag">Förlorad tvist</span>}
      {order.needsOwner && <span className="tag bg-clay text-paper">Behöver dig</span>}
      {order.message && <span className="tag">Meddelande</span>}
      {order.mails.length > 0 && <span className="tag">Problem med mejl</span>}
      {order.removedAt && <span className="tag">Borttagen</span>}
    </p>
  )
}
