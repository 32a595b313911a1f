import { ActionButton } from '@/components/admin/action-button'
import { AdminPage, Panel } from '@/components/admin/admin-page'
import { BoughtCard } from '@/components/gift-cards/bought-card'
import { OrderMessage } from '@/components/orders/order-message'
import { OrderProgress } from '@/components/orders/order-progress'
import { TestOrderNotice } from '@/components/orders/test-order-notice'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { orderBalance } from '@/lib/orders/balance'
import { orderTitle, STOP_TEXTS } from '@/lib/orders/labels'
import { likelyCarrier } from '@/lib/orders/packing'
import { whyNoReplacement } from '@/lib/orders/replacements'
import type { ParamsOf } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { restore, takeBackOutside, unmarkPaidElsewhere } from '../actions'
import { StatusTags } from '../status-tags'
import { Customer } from './customer'
import { History } from './history'
import { loadOrder } from './load-order'
import { OwnerTasks } from './owner-tasks'
import { RemoveOrder } from './remove-order'
import { Replacements } from './replacements'
import { StatusForm } from './status-form'
import { UndeliveredMail } from './undelivered-mail'

export default async function OrderPage(props: ParamsOf<'id'>) {
  const order = await loadOrder(props)
  const { id, status, delivery, carrier, trackingNumber } = order
  const isPaid = order.checkoutState === 'paid'
  const { refundableOre, goods, stop } = orderBalance(order)
  const paidElsewhere = order.refunds.filter((refund) => refund.resolution === 'paidElsewhere')
  const paidOutside = order.refunds.filter((refund) => refund.outsideStripe && refund.status === 'succeeded')
  const links = [
    isPaid && !order.card && { href: `/admin/orders/${id}/foljesedel`, label: 'Följesedel' },
    isPaid && { href: `/user/kvitto/${id}`, label: 'Kvitto' },
    refundableOre > 0 && { href: `/admin/orders/${id}/aterbetala`, label: 'Återbetala' },
    !whyNoReplacement(order) && { href: `/admin/orders/${id}/ersatt`, label: 'Skicka ersättning' },
  ].filter((link) => link !== false)
  return (
    <AdminPage
      title={orderTitle(order)}
      back={{ href: '/admin/orders', label: 'Ordrar' }}
      tools={<StatusTags order={order} />}
    >
      {order.removedAt && (
        <Notice>
          <p className="mb-3">Ordern är borttagen ur listan.{!order.isTest && ' Den finns kvar i bokföringen.'}</p>
          <ActionButton action={restore} input={{ id }}>
            Återställ
          </ActionButton>
        </Notice>
      )}
      <TestOrderNotice order={order} />
      <OwnerTasks order={order} />
      <UndeliveredMail mails={order.mails} />
      <OrderMessage title="Meddelande från kunden" message={order.message} />
      <Replacements order={order} />
      {/* In the order that she works: what to pack, where it goes, and that it has gone. */}
      <div className="grid grid-cols-1 gap-5 md:grid-cols-[3fr_2fr] md:gap-8">
        <Panel title="Varor">
          <OrderProgress order={order} />
          <div className="mt-5 flex flex-wrap gap-2">
            {links.map(({ href, label }) => (
              <Link key={href} href={href} className="button-small">
                {label}
              </Link>
            ))}
            {paidElsewhere.map((refund) => (
              <ActionButton key={refund.id} action={unmarkPaidElsewhere} input={{ id: refund.id }}>
                Ångra att {formatAmount(refund.amountOre)} är löst
              </ActionButton>
            ))}
            {paidOutside.map((refund) => (
              <ActionButton key={refund.id} action={takeBackOutside} input={{ id: refund.id }}>
                Ångra att {formatAmount(refund.amountOre)} är betalt
              </ActionButton>
            ))}
          </div>
        </Panel>
        <Customer order={order} />
        <BoughtCard order={order} forOwner />
        {isPaid && !order.card && (
          <Panel title="Status">
            <StatusForm
              key={status}
              id={id}
              status={status}
              delivery={delivery}
              carrier={status === 'shipped' ? carrier : carrier || (await likelyCarrier(order))}
              trackingNumber={trackingNumber}
              goodsAreOut={goods.some((each) => each.withCustomer > 0)}
              warning={stop && STOP_TEXTS[stop]}
            />
          </Panel>
        )}
        <History order={order} />
      </div>
      <RemoveOrder order={order} />
    </AdminPage>
  )
}
