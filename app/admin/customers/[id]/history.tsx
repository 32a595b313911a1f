import { Panel } from '@/components/admin/admin-page'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { routinePath } from '@/lib/advice/routines/own-routines'
import { nameWithSize } from '@/lib/cart/lines'
import type { CustomerFile } from '@/lib/customers/customer-file'
import { cardEnding, cardTitle } from '@/lib/gift-cards/labels'
import { adminCardPath } from '@/lib/gift-cards/paths'
import { orderBalance } from '@/lib/orders/balance'
import { chargedAmount, orderTitle, statusLabel } from '@/lib/orders/labels'
import type { FullOrder } from '@/lib/orders/record'
import { formatAmount } from '@/lib/plumbing/money'
import { joinPresent, someOf } from '@/lib/plumbing/text'
import { formatDay } from '@/lib/plumbing/time'
import { ShortList } from './short-list'

type RowProps = { href?: string; title: string; note: string; aside?: string }

function Row({ href, title, note, aside }: RowProps) {
  const layout = 'flex items-baseline justify-between gap-4 py-2.5'
  const content = (
    <>
      <span className="min-w-0 wrap-anywhere">
        <span className={href && 'link'}>{title}</span>
        <span className="block text-small text-muted">{note}</span>
      </span>
      <span className="text-small whitespace-nowrap tabular-nums">{aside}</span>
    </>
  )
  return (
    <li>
      {href ? (
        <Link href={href} className={layout}>
          {content}
        </Link>
      ) : (
        <p className={layout}>{content}</p>
      )}
    </li>
  )
}

export function Purchases({ purchases }: Pick<CustomerFile, 'purchases'>) {
  const rows = purchases.map(({ times, quantity, ...size }, index) => (
    <Row
      key={index}
      title={nameWithSize(size)}
      note={someOf([...new Set(times.map(formatDay))], 4)}
      aside={`${quantity} st`}
    />
  ))
  return (
    <Panel title="Har köpt">
      <ShortList rows={rows} empty="Inget i webbutiken än." />
    </Panel>
  )
}

function orderNote(order: FullOrder): string {
  const { refundedOre } = orderBalance(order)
  const refunded = refundedOre > 0 && `${formatAmount(refundedOre)} återbetalt`
  return joinPresent([formatDay(order.paidAt ?? order.createdAt), statusLabel(order), refunded], ' · ')
}

export function Orders({ orders }: Pick<CustomerFile, 'orders'>) {
  const rows = orders.map((order) => (
    <Row
      key={order.id}
      href={order.checkoutState === 'processing' ? '/admin/checkouts' : `/admin/orders/${order.id}`}
      title={orderTitle(order)}
      note={orderNote(order)}
      aside={chargedAmount(order)}
    />
  ))
  return (
    <Panel title="Ordrar">
      <ShortList rows={rows} empty="Inga än." />
    </Panel>
  )
}

export function Cards({ cards }: Pick<CustomerFile, 'cards'>) {
  const rows = cards.map((card) => (
    <Row
      key={card.id}
      href={adminCardPath(card)}
      title={cardTitle(cardEnding(card))}
      note={joinPresent(
        [formatAmount(card.valueOre), card.treatment, card.receiverName && `till ${card.receiverName}`],
        ' · ',
      )}
      aside={`${formatAmount(card.balanceOre)} kvar`}
    />
  ))
  return (
    <Panel title="Köpta presentkort">
      <ShortList rows={rows} empty="Inga än." />
    </Panel>
  )
}

export function Routines({ account }: Pick<CustomerFile, 'account'>) {
  const rows = account.routines.map((routine) => (
    <Row
      key={routine.id}
      href={`/admin/routines/${routine.id}`}
      title={routine.title}
      note={joinPresent(
        [formatDay(routine.createdAt), !routinePath(routine) && 'Återkallad, så hon ser den inte'],
        ' · ',
      )}
    />
  ))
  return (
    <Panel title="Rutiner">
      <ShortList rows={rows} empty="Inga än. En rutin som du gör åt henne finns sedan på hennes konto." />
      <Link href={`/admin/routines?kund=${account.id}`} className="button-small mt-4">
        <Icon name="plus" className="size-4" />
        Ny rutin
      </Link>
    </Panel>
  )
}
