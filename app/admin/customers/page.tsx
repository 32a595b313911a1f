import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { Link } from '@/components/ui/link'
import { listCustomers } from '@/lib/customers/customer-list'
import { customerName, customerPath, customerPhone, CUSTOMERS_PATH } from '@/lib/customers/names'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { formatDay } from '@/lib/plumbing/time'

export default async function CustomersPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  return (
    <AdminPage title="Kunder">
      <List
        path={CUSTOMERS_PATH}
        query={query}
        listing={await listCustomers(query)}
        search="Namn, e-post, telefon eller order"
        empty="Här ser du alla som har handlat eller skapat ett konto."
        notFound="Ingen kund hittades. Den som har raderat sitt konto finns bara kvar under Ordrar."
        columns={{
          Kund: (customer) => (
            // On a phone, the link covers the whole card.
            <Link
              href={customerPath(customer.id)}
              className="link -my-2 inline-block py-2 font-medium max-md:after:absolute max-md:after:inset-0"
            >
              {customerName(customer)}
            </Link>
          ),
          'E-post': ({ email }) => <span className="wrap-anywhere">{email}</span>,
          Telefon: customerPhone,
          'Senaste köp': ({ orders: [latest] }) => (latest?.paidAt ? formatDay(latest.paidAt) : 'Inget än'),
        }}
      />
    </AdminPage>
  )
}
