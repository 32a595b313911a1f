import { ActionButton } from '@/components/admin/action-button'
import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { Link } from '@/components/ui/link'
import { lastDayToRefund } from '@/lib/legal/deadlines'
import { orderTitle } from '@/lib/orders/labels'
import { listWithdrawals } from '@/lib/orders/withdrawals'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { formatDateTime, formatDay } from '@/lib/plumbing/time'
import { markHandled, reopen } from './actions'

export default async function WithdrawalsPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  return (
    <AdminPage
      title="Ångrade köp"
      intro="Återbetala inom 14 dagar från meddelandet. Du får vänta tills varorna är tillbaka eller på väg."
    >
      <List
        path="/admin/withdrawals"
        query={query}
        listing={await listWithdrawals(query)}
        empty="Ingen har ångrat något köp."
        columns={{
          Order: ({ order, orderReference }) =>
            order ? (
              <Link href={`/admin/orders/${order.id}`} className="link font-medium">
                {orderTitle(order)}
              </Link>
            ) : (
              `Kunden skrev ”${orderReference}”. Något av det hör inte ihop med adressen, så kontakta kunden.`
            ),
          Kund: ({ name, email }) => `${name}, ${email}`,
          Gäller: (notice) => <p className="whitespace-pre-line">{notice.message || 'Hela köpet'}</p>,
          Mottaget: (notice) => formatDateTime(notice.createdAt),
          Status: ({ id, createdAt, handledAt }) =>
            handledAt ? (
              <>
                <p className="mb-2">Klart</p>
                <ActionButton action={reopen} input={{ id }}>
                  Öppna igen
                </ActionButton>
              </>
            ) : (
              <>
                <p className="mb-2 font-medium text-clay">
                  Återbetala senast <span className="whitespace-nowrap">{lastDayToRefund(formatDay(createdAt))}</span>
                </p>
                <ActionButton action={markHandled} input={{ id }}>
                  Markera som klart
                </ActionButton>
              </>
            ),
        }}
      />
    </AdminPage>
  )
}
