import { LogoutButton } from '@/components/account/logout-button'
import { PasswordEndedNotice } from '@/components/account/password-ended-notice'
import { Disclosure } from '@/components/ui/disclosure'
import { Facts } from '@/components/ui/facts'
import { Link } from '@/components/ui/link'
import { PageHeading } from '@/components/ui/page-heading'
import { mayProveAddress } from '@/lib/auth/confirmation'
import { requireUser } from '@/lib/auth/current-user'
import { pendingEmail } from '@/lib/auth/email-change'
import { ownOrders } from '@/lib/orders/own-orders'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { fullName } from '@/lib/plumbing/text'
import { privatePage } from '@/lib/seo/metadata'
import { AddressProof } from './address-proof'
import { OrderTable } from './order-table'
import { OwnRoutines } from './own-routines'
import { PasswordForm } from './password-form'
import { PendingEmail } from './pending-email'
import { Privacy } from './privacy'
import { ProfileForm } from './profile-form'

export const metadata = privatePage('Mitt konto')

export default async function ProfilePage({ searchParams }: QueryPage) {
  const user = await requireUser()
  const { id, firstName, email, phone, hasPassword } = user
  const orders = await ownOrders(id)
  const newEmail = await pendingEmail(id)
  return (
    <div className="page max-w-7xl pb-section">
      <div className="flex items-baseline justify-between gap-4">
        <PageHeading title={firstName ? `Hej ${firstName}` : 'Mitt konto'} />
        <LogoutButton />
      </div>
      <PasswordEndedNotice user={user} query={await searchParams} />
      <OwnRoutines userId={id} />
      <div className="grid items-start gap-x-20 gap-y-14 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <section className="min-w-0">
          <h2 className="mb-4 text-heading">Mina ordrar</h2>
          {orders.length > 0 ? (
            <OrderTable orders={orders} />
          ) : (
            <p className="border-t pt-5 text-muted">
              Du har inte handlat än.{' '}
              <Link href="/shop" className="link text-ink">
                Se produkterna
              </Link>
            </p>
          )}
        </section>
        <section className="min-w-0">
          <h2 className="mb-4 text-heading">Mina uppgifter</h2>
          <Facts
            className="grid gap-4 border-y py-5"
            facts={{ Namn: fullName(user), 'E-post': email, Telefon: phone }}
          />
          {newEmail && <PendingEmail email={newEmail} />}
          {mayProveAddress(user) && (
            <Disclosure title="Bekräfta din adress">
              <AddressProof />
            </Disclosure>
          )}
          <Disclosure title="Ändra uppgifter">
            <ProfileForm profile={user} />
          </Disclosure>
          <Disclosure title={hasPassword ? 'Byt lösenord' : 'Välj ett lösenord'}>
            <PasswordForm hasPassword={hasPassword} />
          </Disclosure>
          <Disclosure title="Ladda ner eller radera">
            <Privacy hasPassword={hasPassword} hasBoughtCard={orders.some((order) => order.card)} />
          </Disclosure>
        </section>
      </div>
    </div>
  )
}
