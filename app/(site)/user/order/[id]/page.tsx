import { notFound } from 'next/navigation'
import { BoughtCard } from '@/components/gift-cards/bought-card'
import { OrderMessage } from '@/components/orders/order-message'
import { OrderProgress } from '@/components/orders/order-progress'
import { ReplacementFacts } from '@/components/orders/replacement-facts'
import { TestOrderNotice } from '@/components/orders/test-order-notice'
import { TrackingLink } from '@/components/orders/tracking-link'
import { Facts } from '@/components/ui/facts'
import { Link } from '@/components/ui/link'
import { PageHeading } from '@/components/ui/page-heading'
import { BackLink } from '@/components/ui/section-heading'
import { requireUser } from '@/lib/auth/current-user'
import { productPath } from '@/lib/catalog/paths'
import { lastDayToWithdraw } from '@/lib/legal/deadlines'
import { withdrawalPath } from '@/lib/legal/paths'
import { orderBalance } from '@/lib/orders/balance'
import { addressLines, orderTitle, ownStatusLabel, wayText } from '@/lib/orders/labels'
import { ownOrder, productsOf } from '@/lib/orders/own-orders'
import { isTracked } from '@/lib/orders/tracking'
import type { OrderLine } from '@/lib/plumbing/db/types'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { formatDateTime, formatDay } from '@/lib/plumbing/time'
import { privatePage } from '@/lib/seo/metadata'
import { BuyAgain } from './buy-again'

export const metadata = privatePage('Din order')

export default async function OwnOrderPage({ params }: ParamsOf<'id'>) {
  const user = await requireUser()
  const order = await ownOrder(user.id, firstOf((await params).id))
  if (!order) notFound()
  const products = await productsOf(order)
  const withdrawal = order.withdrawals.at(-1)
  const canWithdraw = orderBalance(order).lines.some(({ line, kept }) => line.kind !== 'shipping' && kept.quantity > 0)
  const ordered = order.lines.flatMap(({ variantId, name, size, quantity, unitPriceOre }) =>
    variantId ? [{ variantId, name, size, quantity, unitPriceOre }] : [],
  )

  function links({ variantId }: OrderLine) {
    const productId = products.get(variantId)
    if (!productId || !variantId) return null
    return (
      <p className="-mb-2.5 flex flex-wrap gap-x-5 text-small *:py-2.5">
        <Link href={productPath(productId, variantId)} className="link">
          Se produkten
        </Link>
        {order?.handedOverAt && (
          <Link href={`/user/omdome/${productId}`} className="link">
            Skriv ett omdöme
          </Link>
        )}
      </p>
    )
  }

  return (
    <div className="page max-w-3xl pb-section">
      <PageHeading title={orderTitle(order)} above={<BackLink href="/user/profil">Mitt konto</BackLink>} />
      <div className="grid gap-8">
        <TestOrderNotice order={order} />
        <Facts
          className="grid grid-cols-2 gap-5"
          facts={{
            Status: ownStatusLabel(order),
            Orderdatum: formatDateTime(order.paidAt ?? order.createdAt),
            Leverans: order.delivery === 'pickup' ? 'Hämtas i salongen' : addressLines(order).join('\n'),
            Leveranssätt: wayText(order),
            'Spåra paketet': isTracked(order) && <TrackingLink parcel={order} />,
            'Du ångrade köpet': withdrawal && formatDateTime(withdrawal.createdAt),
            'Ångerrätt till och med':
              order.status === 'collected' && order.handedOverAt && lastDayToWithdraw(formatDay(order.handedOverAt)),
          }}
        />
        {order.replacements.map((replacement) => (
          <section key={replacement.id} className="border bg-paper p-5">
            <h2 className="mb-3 text-name">Ersättning</h2>
            <ReplacementFacts order={order} replacement={replacement} />
          </section>
        ))}
        <OrderMessage title="Ditt meddelande" message={order.message} />
        <BoughtCard order={order} />
        <OrderProgress order={order} links={links} />
        {order.checkoutState === 'paid' && (
          <div className="flex flex-wrap gap-3">
            {ordered.length > 0 && <BuyAgain ordered={ordered} />}
            <Link href={`/user/kvitto/${order.id}`} className="button-outline">
              Kvitto
            </Link>
            {canWithdraw && (
              <Link href={withdrawalPath(order.number)} className="button-outline">
                Ångra köp
              </Link>
            )}
          </div>
        )}
      </div>
    </div>
  )
}
