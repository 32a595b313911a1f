import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { OutsideLink } from '@/components/ui/outside-link'
import { formatAmount } from '@/lib/plumbing/money'
import type { Difference, Item } from '@/lib/reconciliation/differences'
import { CATEGORY_NAMES, CAUSE_TEXTS } from '@/lib/reconciliation/texts'

const LINK = 'link inline-flex min-h-touch items-center'

function Subject({ item: { orderId, number, reference, category } }: { item: Item }) {
  if (orderId) {
    return (
      <Link href={`/admin/orders/${orderId}`} className={LINK}>
        {number ? `Order ${number}` : 'Betalning'}
      </Link>
    )
  }
  const name = CATEGORY_NAMES[category ?? ''] ?? 'Justering'
  if (!reference) return name
  return (
    <OutsideLink href={`https://dashboard.stripe.com/payments/${encodeURIComponent(reference)}`} className={LINK}>
      {name}
    </OutsideLink>
  )
}

export function DifferenceRow({ difference: { cause, count, amountOre, items } }: { difference: Difference }) {
  const { name, advice } = CAUSE_TEXTS[cause]
  return (
    <details className="border-b text-small">
      <summary className="flex min-h-touch items-center gap-2 py-1">
        <Icon name="down" className="size-4 shrink-0 transition-transform [[open]>summary>&]:rotate-180" />
        <span className="grow">
          {name} ({count})
        </span>
        <span className="whitespace-nowrap tabular-nums">{formatAmount(amountOre)}</span>
      </summary>
      <div className="pb-3 pl-6">
        <p className="text-muted">{advice}</p>
        <ul>
          {items.map((item, index) => (
            <li key={index} className="flex min-h-touch flex-wrap items-center gap-x-3">
              <span className="text-muted tabular-nums">{item.day}</span>
              <Subject item={item} />
              <span className="ml-auto whitespace-nowrap tabular-nums">{formatAmount(item.amountOre)}</span>
            </li>
          ))}
        </ul>
        {count > items.length && <p className="text-muted">De {items.length} senaste visas.</p>}
      </div>
    </details>
  )
}
