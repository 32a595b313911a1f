import { BoughtCard } from '@/components/gift-cards/bought-card'
import { OrderContents } from '@/components/orders/order-contents'
import { OrderMessage } from '@/components/orders/order-message'
import { TestOrderNotice } from '@/components/orders/test-order-notice'
import { Facts } from '@/components/ui/facts'
import { KeepLooking } from '@/components/ui/keep-looking'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { currentUser } from '@/lib/auth/current-user'
import { checkoutOutcome } from '@/lib/checkout/outcome'
import { checkoutPath, stageOf } from '@/lib/checkout/stage'
import { outcomeText } from '@/lib/checkout/texts'
import { deliverMailSoon } from '@/lib/mail/deliver-soon'
import { orderBalance } from '@/lib/orders/balance'
import { addressLines, inItsCurrency, ownStatusLabel, wayText } from '@/lib/orders/labels'
import { stripePayment } from '@/lib/orders/payments'
import { expireOutdatedPages } from '@/lib/plumbing/cache/pages'
import { firstOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { formatLongDateTime } from '@/lib/plumbing/time'
import { privatePage } from '@/lib/seo/metadata'
import { SettleCart } from './settle-cart'
import { SomethingWentWrong } from './something-went-wrong'

export const metadata = privatePage('Din order')

export default async function SuccessPage({ searchParams }: QueryPage) {
  const sessionId = firstOf((await searchParams).session_id)
  const order = sessionId ? await checkoutOutcome(sessionId) : null
  if (!order) return <SomethingWentWrong />
  await expireOutdatedPages()
  deliverMailSoon()

  const isHers = order.userId === (await currentUser())?.id
  const { refundedOre } = orderBalance(order)
  const stage = stageOf(order)
  return (
    <div className="page max-w-3xl pb-section">
      <MessagePage {...outcomeText(order)} />
      {order.paidAt && (
        <div className="-mt-6 grid gap-8 border bg-paper p-5 md:p-10">
          <TestOrderNotice order={order} />
          <Facts
            className="grid grid-cols-2 gap-5"
            facts={{
              Ordernummer: order.number,
              Status: ownStatusLabel(order),
              'Debiterat belopp': inItsCurrency(order, stripePayment(order)?.amountOre ?? 0),
              Återbetalt: refundedOre > 0 && formatAmount(refundedOre),
              Orderdatum: formatLongDateTime(order.paidAt),
              Leveransadress: isHers && addressLines(order).join('\n'),
              Leveranssätt: isHers && wayText(order),
            }}
          />
          {isHers && <OrderMessage title="Ditt meddelande" message={order.message} />}
          {isHers && <BoughtCard order={order} />}
          <OrderContents order={order} />
        </div>
      )}
      <div className="mt-8 flex flex-wrap justify-center gap-3">
        <Link href={stage === 'released' ? checkoutPath(order) : '/shop'} className="button">
          {stage === 'released' ? 'Till kassan' : 'Fortsätt handla'}
        </Link>
        {isHers && order.paidAt && (
          <Link href="/user/profil" className="button-outline">
            Mina ordrar
          </Link>
        )}
      </div>
      <SettleCart key={stage} hasOrderedCard={order.card !== null && stage !== 'open' && stage !== 'released'} />
      {(stage === 'open' || stage === 'processing') && <KeepLooking />}
    </div>
  )
}
