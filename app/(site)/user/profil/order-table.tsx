import { GoodsList } from '@/components/orders/goods-list'
import { Link } from '@/components/ui/link'
import { Table } from '@/components/ui/table'
import { orderBalance } from '@/lib/orders/balance'
import { chargedAmount, orderTitle, ownStatusLabel } from '@/lib/orders/labels'
import type { FullOrder } from '@/lib/orders/record'
import { formatAmount } from '@/lib/plumbing/money'
import { formatDateTime } from '@/lib/plumbing/time'

export function OrderTable({ orders }: { orders: FullOrder[] }) {
  return (
    <Table
      rows={orders}
      columns={{
        Order: (order) => (
          <Link
            href={`/user/order/${order.id}`}
            className="link -my-2.5 inline-block py-2.5 font-medium whitespace-nowrap"
          >
            {orderTitle(order)}
          </Link>
        ),
        Datum: (order) => <span className="whitespace-nowrap">{formatDateTime(order.paidAt ?? order.createdAt)}</span>,
        Varor: (order) => <GoodsList order={order} />,
        Status: ownStatusLabel,
        Summa: (order) => {
          const { refundedOre } = orderBalance(order)
          return (
            <>
              {chargedAmount(order)}
              {refundedOre > 0 && <span className="block text-muted">{formatAmount(refundedOre)} återbetalt</span>}
            </>
          )
        },
      }}
    />
  )
}
