import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { RowTitle } from '@/components/admin/row-title'
import { Link } from '@/components/ui/link'
import { nameWithSize } from '@/lib/cart/lines'
import { listStock } from '@/lib/inventory/stock-list'
import { hasAnyCost } from '@/lib/inventory/worth/margins'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { LowStock } from './low-stock'
import { StockControls } from './stock-controls'

const SHEETS = { '/admin/stock/leverans': 'Leverans', '/admin/stock/inventering': 'Inventering' }

/** Until she has a purchase price, the stock's worth is her way to the margins. */
const views = (hasCosts: boolean) => ({
  '/admin/stock?visa=lagt': 'Lågt lager',
  '/admin/stock/varde': 'Lagervärde',
  ...(hasCosts && { '/admin/stock/marginaler': 'Marginaler' }),
  '/admin/checkouts': 'Pågående kassor',
})

const linksTo = (pages: Record<string, string>, className: string) =>
  Object.entries(pages).map(([href, label]) => (
    <Link key={href} href={href} className={className}>
      {label}
    </Link>
  ))

export default async function StockPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  if (query.filter === 'lagt') return <LowStock q={query.q} />
  return (
    <AdminPage title="Lager" tools={linksTo(SHEETS, 'button-small')}>
      <nav aria-label="Mer om lagret" className="-my-4 flex flex-wrap gap-x-3 text-small md:gap-x-6">
        {linksTo(views(await hasAnyCost()), 'link py-3')}
      </nav>
      <List
        path="/admin/stock"
        query={query}
        listing={await listStock(query)}
        empty="Lagret fylls när du lägger till produkter."
        search="Sök namn eller streckkod"
        columns={{
          Vara: ({ id, size, product }) => (
            <RowTitle picture={product.pictures[0]?.key} note={size}>
              <Link href={`/admin/stock/${id}`} className="link">
                {product.name}
              </Link>
            </RowTitle>
          ),
          'I lager': ({ id, size, product, onHand, held, setAside }) => (
            <StockControls
              variantId={id}
              name={nameWithSize({ name: product.name, size })}
              onHand={onHand}
              held={held}
              setAside={setAside}
            />
          ),
        }}
      />
    </AdminPage>
  )
}
