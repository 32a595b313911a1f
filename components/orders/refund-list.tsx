import { Link } from '@/components/ui/link'
import { reasonText, refundedCard, refundLabel } from '@/lib/orders/labels'
import type { FullOrder } from '@/lib/orders/record'
import type { Refund } from '@/lib/plumbing/db/types'
import { formatAmount } from '@/lib/plumbing/money'
import { formatDay } from '@/lib/plumbing/time'

function RefundRow({ refund, cardEnding }: { refund: Refund; cardEnding: string }) {
  const { id, status, number, amountOre, createdAt } = refund
  return (
    <li className="flex justify-between gap-4 py-3">
      <p>
        Återbetalning {formatDay(createdAt)}
        <span className={`block ${status === 'failed' ? 'font-medium text-clay' : 'text-muted'}`}>
          {cardEnding ? `Till presentkort …${cardEnding}` : refundLabel(refund)}
          {number && (
            <Link href={`/user/kreditnota/${id}`} className="link -my-3 ml-3 inline-block py-3 font-normal text-ink">
              Kreditnota {number}
            </Link>
          )}
        </span>
        <span className="block text-muted empty:hidden">{reasonText(refund)}</span>
      </p>
      <p className={`whitespace-nowrap tabular-nums ${status === 'failed' ? 'line-through' : ''}`}>
        {formatAmount(-amountOre)}
      </p>
    </li>
  )
}

export function RefundList({ order }: { order: FullOrder }) {
  if (order.refunds.length === 0) return null
  return (
    <ul aria-label="Återbetalningar" className="mt-4 divide-y border-y text-small">
      {order.refunds.map((refund) => (
        <RefundRow key={refund.id} refund={refund} cardEnding={refundedCard(order, refund)} />
      ))}
    </ul>
  )
}
