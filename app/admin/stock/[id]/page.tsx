import { notFound } from 'next/navigation'
import { ActionButton } from '@/components/admin/action-button'
import { AdminPage, Panel } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { Facts } from '@/components/ui/facts'
import { Link } from '@/components/ui/link'
import { nameWithSize } from '@/lib/cart/lines'
import { REASON_LABELS } from '@/lib/inventory/reasons'
import { findStock, listMovements } from '@/lib/inventory/stock-list'
import { marginsOf } from '@/lib/inventory/worth/margins'
import { orderTitle } from '@/lib/orders/labels'
import { positiveInteger, type ParamsOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatPrice } from '@/lib/plumbing/money'
import { formatDateTime } from '@/lib/plumbing/time'
import { getSettings } from '@/lib/settings/store'
import { undo } from '../actions'
import { TO_STOCK } from '../back'
import { LotCost, SizeCost } from '../cost-buttons'
import { MarginText } from '../margin'
import { StockControls } from '../stock-controls'

export default async function StockHistoryPage(props: QueryPage & ParamsOf<'id'>) {
  const { query } = await areaRequest(props)
  const stock = (await findStock(positiveInteger((await props.params).id) ?? 0)) ?? notFound()
  const { id, size, product, onHand, held, setAside } = stock
  const { vatExempt } = (await getSettings()).company
  const name = nameWithSize({ name: product.name, size })
  return (
    <AdminPage title={name} back={TO_STOCK}>
      <Panel>
        <StockControls variantId={id} name={name} onHand={onHand} held={held} setAside={setAside} />
        <Facts
          className="mt-4 flex flex-wrap gap-x-7 gap-y-3 border-t pt-4 text-small md:gap-x-16"
          facts={{
            Pris: formatPrice(stock.listPriceOre),
            Inköpspris: <SizeCost variantId={id} name={name} costOre={stock.costOre} />,
            Marginal: <MarginText margins={marginsOf(stock, vatExempt)} />,
          }}
        />
      </Panel>
      <List
        path={`/admin/stock/${id}`}
        query={query}
        search={null}
        listing={await listMovements(id, query)}
        empty="Lagret har inte ändrats än."
        columns={{
          Händelse: ({ reason, undoesId }) => `${undoesId ? 'Ångrad: ' : ''}${REASON_LABELS[reason]}`,
          Antal: ({ change }) => change.toLocaleString('sv', { signDisplay: 'always' }),
          Tid: (movement) => formatDateTime(movement.createdAt),
          Inköpspris: ({ id, isLot, reason, createdAt, cost }) =>
            isLot && (
              <LotCost
                movementId={id}
                name={`${REASON_LABELS[reason]} ${formatDateTime(createdAt)}`}
                costOre={cost?.costOre ?? null}
              />
            ),
          Order: ({ order }) =>
            order && (
              <Link href={`/admin/orders/${order.id}`} className="link">
                {orderTitle(order)}
              </Link>
            ),
        }}
        actions={(movement) =>
          movement.reason !== 'test' &&
          !(movement.order ?? movement.undoesId ?? movement.undoneBy) && (
            <ActionButton action={undo} input={{ id: movement.id }} className="link min-h-touch px-3">
              Ångra
            </ActionButton>
          )
        }
      />
    </AdminPage>
  )
}
