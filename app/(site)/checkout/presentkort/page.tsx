import { PasswordEndedNotice } from '@/components/account/password-ended-notice'
import { PaymentLogos } from '@/components/cart/payment-logos'
import { Link } from '@/components/ui/link'
import { PageHeading } from '@/components/ui/page-heading'
import { requireUser } from '@/lib/auth/current-user'
import { ownLatestCards } from '@/lib/checkout/earlier-orders'
import { TERMS_PATH } from '@/lib/legal/paths'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { getSettings } from '@/lib/settings/store'
import { CancelledNotice } from '../cancelled-notice'
import { cancelledOrderIn } from '../cancelled-order'
import { EarlierOrders } from '../earlier-orders'
import { CardCheckout } from './card-checkout'

export const metadata = privatePage('Kassa')

export default async function CardCheckoutPage({ searchParams }: QueryPage) {
  const user = await requireUser()
  const settings = await getSettings()
  const cancelledOrder = cancelledOrderIn(await searchParams)
  const earlier = await ownLatestCards(user.id)
  return (
    <div className="page min-h-dvh max-w-6xl pb-section">
      <PageHeading title="Kassa" />
      <PasswordEndedNotice user={user} query={await searchParams} />
      {cancelledOrder && <CancelledNotice orderId={cancelledOrder} />}
      <EarlierOrders orders={earlier} />
      <CardCheckout salon={settings.company.name} buyerEmail={user.email} shownOrders={earlier.map(({ id }) => id)}>
        <PaymentLogos methods={settings.payment.methods} />
        <p className="text-center text-label text-muted">
          Du betalar hos Stripe på nästa sida, och godkänner då våra{' '}
          <Link href={TERMS_PATH} className="link">
            köpvillkor
          </Link>
          . Du har 14 dagars ångerrätt på det som inte är använt.
        </p>
      </CardCheckout>
    </div>
  )
}
