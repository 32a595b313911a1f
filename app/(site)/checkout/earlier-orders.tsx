import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import type { EarlierOrder } from '@/lib/checkout/earlier-orders'

export function EarlierOrders({ orders }: { orders: EarlierOrder[] }) {
  if (orders.length === 0) return null
  return (
    <section aria-label="Tidigare beställningar" className="mb-8 grid gap-3">
      {orders.map(({ id, title, text, path }) => (
        <Notice key={id} tone="good" className="wrap-anywhere">
          <strong className="block font-medium">{title}</strong>
          {text}{' '}
          {path && (
            <Link href={path} className="link whitespace-nowrap">
              Visa beställningen
            </Link>
          )}
        </Notice>
      ))}
    </section>
  )
}
