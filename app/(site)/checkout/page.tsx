import { PasswordEndedNotice } from '@/components/account/password-ended-notice'
import { PaymentLogos } from '@/components/cart/payment-logos'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { PageHeading } from '@/components/ui/page-heading'
import { requireUser } from '@/lib/auth/current-user'
import { ownEarlierOrders } from '@/lib/checkout/earlier-orders'
import { CONSENT_TEXT, isSubscriber } from '@/lib/contact/newsletter'
import { anyCardHasMoney } from '@/lib/gift-cards/lookup'
import { TERMS_PATH } from '@/lib/legal/paths'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { closedReason, salonAddress } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { CancelledNotice } from './cancelled-notice'
import { cancelledOrderIn } from './cancelled-order'
import { Checkout } from './checkout'
import { GuaranteeNotice } from './guarantee-notice'

export const metadata = privatePage('Kassa')

export default async function CheckoutPage({ searchParams }: QueryPage) {
  const user = await requireUser()
  const settings = await getSettings()
  const cancelledOrder = cancelledOrderIn(await searchParams)
  return (
    <div className="page min-h-dvh max-w-6xl pb-section">
      <PageHeading title="Kassa" />
      <noscript>
        <Notice>Varukorgen och kassan behöver JavaScript.</Notice>
      </noscript>
      <PasswordEndedNotice user={user} query={await searchParams} />
      {cancelledOrder && <CancelledNotice orderId={cancelledOrder} />}
      <Checkout
        earlier={await ownEarlierOrders(user.id)}
        userId={user.id}
        consentText={(await isSubscriber(user.email)) ? null : CONSENT_TEXT}
        takesCards={settings.giftCards.enabled || (await anyCardHasMoney())}
        shipping={settings.shipping}
        pickupAddress={salonAddress(settings)}
        closed={closedReason(settings)}
        guarantee={settings.guarantee.picture && <GuaranteeNotice picture={settings.guarantee.picture} />}
      >
        <PaymentLogos methods={settings.payment.methods} />
        <p className="text-center text-label text-muted">
          Du slutför köpet hos Stripe på nästa sida, och godkänner då våra{' '}
          <Link href={TERMS_PATH} className="link">
            köpvillkor
          </Link>
          . Du har 14 dagars ångerrätt. Vi levererar endast inom Sverige.
        </p>
      </Checkout>
    </div>
  )
}
