import { statusLabel } from '@/lib/orders/labels'
import type { FullOrder } from '@/lib/orders/record'
import { STATUSES } from '@/lib/orders/statuses'
import { isFullyRefunded, refundedOre } from '@/lib/refunds/remaining'

export function StatusTags({ order }: { order: FullOrder }) {
  const tone = { salon: 'bg-blush', customer: 'bg-sage', nowhere: '' }[STATUSES[order.status].goods ?? 'nowhere']
  return (
    <p className="flex flex-wrap gap-1 whitespace-nowrap">
      <span className={`tag ${tone}`}>{statusLabel(order)}</span>
      {refundedOre(order) > 0 && (
        <span className="tag">{isFullyRefunded(order) ? 'Återbetald' : 'Delvis återbetald'}</span>
      )}
      {order.needsOwner && <span className="tag bg-clay text-paper">Behöver dig</span>}
    </p>
  )
}
