import { ActionButton } from '@/components/admin/action-button'
import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { GoodsList } from '@/components/orders/goods-list'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { addressLines, chargedAmount, orderTitle, withoutAddress } from '@/lib/orders/labels'
import { listOrders, type ORDER_FILTERS } from '@/lib/orders/order-list'
import { countToPack } from '@/lib/orders/packing'
import type { FullOrder } from '@/lib/orders/record'
import { countTestOrders } from '@/lib/orders/test-orders'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { joinPresent } from '@/lib/plumbing/text'
import { formatDateTime } from '@/lib/plumbing/time'
import { clearTests } from '../status/actions'
import { restore } from './actions'
import { NextStep } from './next-step'
import { PICK_LIST_PATH } from './packa/paths'
import { StatusTags } from './status-tags'

const FILTERS: Record<keyof typeof ORDER_FILTERS, string> = {
  '': 'Alla',
  packa: 'Att packa',
  hamtas: 'Ska hämtas',
  betalning: 'Behöver dig',
  klara: 'Klara',
  avbrutna: 'Avbrutna',
  borttagna: 'Borttagna',
}

function Destination({ order }: { order: FullOrder }) {
  const address = addressLines(order)
  const lines = address.length > 0 ? address : [order.customerName, withoutAddress(order)]
  return (
    <p className="whitespace-pre-line">
      {joinPresent([...lines, order.phone || 'Telefon saknas', order.wayName], '\n')}
    </p>
  )
}

export default async function OrdersPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  const [toPack, tests] = await Promise.all([countToPack(), countTestOrders()])
  return (
    <AdminPage
      title="Ordrar"
      tools={
        <>
          {tests > 0 && (
            <ActionButton action={clearTests} input={{}}>
              Rensa testordrar
            </ActionButton>
          )}
          {toPack > 0 && (
            <Link href={PICK_LIST_PATH} className="button px-5">
              Packa {toPack} paket
            </Link>
          )}
        </>
      }
    >
      <div className="two-by-three">
        <List
          path="/admin/orders"
          query={query}
          listing={await listOrders(query)}
          empty="Här hamnar ordrarna när de är betalda."
          search="Sök ordernummer, namn eller e-post"
          filters={FILTERS}
          columns={{
            Order: (order) => (
              <>
                <Link
                  href={`/admin/orders/${order.id}`}
                  className="link -my-2 inline-block py-2 font-medium whitespace-nowrap"
                >
                  {orderTitle(order)}
                </Link>
                <p className="text-small text-muted lg:whitespace-nowrap">
                  {formatDateTime(order.paidAt ?? order.createdAt)}
                </p>
              </>
            ),
            Status: (order) => <StatusTags order={order} />,
            Kund: (order) => <Destination order={order} />,
            Varor: (order) => <GoodsList order={order} priced />,
            Summa: (order) => <span className="whitespace-nowrap">{chargedAmount(order)}</span>,
            'Nästa steg': (order) => <NextStep order={order} />,
          }}
          actions={(order) =>
            order.removedAt ? (
              <ActionButton action={restore} input={{ id: order.id }} className="link min-h-touch px-3">
                Återställ
              </ActionButton>
            ) : (
              <Link
                href={`/admin/orders/${order.id}`}
                className="icon-button"
                aria-label={`Redigera ${orderTitle(order)}`}
              >
                <Icon name="edit" />
              </Link>
            )
          }
        />
      </div>
    </AdminPage>
  )
}
