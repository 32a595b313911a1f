import { notFound } from 'next/navigation'
import { AdminPage } from '@/components/admin/admin-page'
import { WhileOn } from '@/components/ui/areas'
import { requireAdmin } from '@/lib/auth/current-user'
import { findCustomer } from '@/lib/customers/customer-file'
import { customerName, CUSTOMERS_PATH } from '@/lib/customers/names'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { Details, Note } from './details'
import { Cards, Orders, Purchases, Routines } from './history'
import { Requests } from './requests'

const COLUMN = 'grid grid-cols-1 gap-5 md:gap-8'

export default async function CustomerPage({ params }: ParamsOf<'id'>) {
  await requireAdmin()
  const file = (await findCustomer(positiveInteger((await params).id) ?? 0)) ?? notFound()
  const { account, purchases, orders, cards } = file
  return (
    <AdminPage title={customerName(account)} back={{ href: CUSTOMERS_PATH, label: 'Kunder' }}>
      <div className={`${COLUMN} items-start md:grid-cols-2`}>
        <div className={COLUMN}>
          <Purchases purchases={purchases} />
          <Note account={account} />
          <WhileOn area="routines">
            <Routines account={account} />
          </WhileOn>
        </div>
        <div className={COLUMN}>
          <Orders orders={orders} />
          {cards.length > 0 && <Cards cards={cards} />}
          <Details {...file} />
          <Requests {...file} />
        </div>
      </div>
    </AdminPage>
  )
}
