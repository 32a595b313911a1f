import { notFound } from 'next/navigation'
import { OrderContents } from '@/components/orders/order-contents'
import { Facts } from '@/components/ui/facts'
import { PageHeading } from '@/components/ui/page-heading'
import { BackLink } from '@/components/ui/section-heading'
import { requireUser } from '@/lib/auth/current-user'
import { firstOf, type ParamsOf } from '@/lib/http/search-params'
import { addressLines, orderTitle, statusLabel } from '@/lib/orders/labels'
import { ownOrder } from '@/lib/orders/own-orders'
import { privatePage } from '@/lib/seo/metadata'
import { formatDateTime } from '@/lib/time'

export const metadata = privatePage('Din order')

export default async function OwnOrderPage({ params }: ParamsOf<'id'>) {
  const user = await requireUser()
  const order = (await ownOrder(user.id, firstOf((await params).id))) ?? notFound()
  return (
    <div className="page max-w-3xl pb-section">
      <PageHeading title={orderTitle(order)} above={<BackLink href="/user/profil">Mitt konto</BackLink>} />
      <div className="grid gap-8">
        <Facts
          className="grid grid-cols-2 gap-5"
          facts={{
            Status: statusLabel(order),
            Orderdatum: formatDateTime(order.paidAt ?? order.createdAt),
            Leverans: order.delivery === 'pickup' ? 'Hämtas i salongen' : addressLines(order).join('\n'),
          }}
        />
        <OrderContents order={order} />
      </div>
    </div>
  )
}
