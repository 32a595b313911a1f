import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { Link } from '@/components/ui/link'
import { nameWithSize } from '@/lib/cart/lines'
import { listMargins } from '@/lib/inventory/worth/margins'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { TO_STOCK } from '../back'
import { SizeCost } from '../cost-buttons'
import { MarginText } from '../margin'

const nameOf = ({ product, size }: { product: { name: string }; size: string }) =>
  nameWithSize({ name: product.name, size })

export default async function MarginsPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  return (
    <AdminPage title="Marginaler" back={TO_STOCK} intro="Det som är kvar av priset efter moms och inköp, lägst först.">
      <List
        path="/admin/stock/marginaler"
        query={query}
        listing={await listMargins(query)}
        empty="Du har inga produkter än."
        notFound={query.q ? undefined : 'Alla storlekar har ett inköpspris.'}
        filters={{ '': 'Alla', saknas: 'Saknar inköpspris' }}
        columns={{
          Vara: (size) => (
            <Link href={`/admin/stock/${size.id}`} className="link font-medium">
              {nameOf(size)}
            </Link>
          ),
          Pris: ({ listPriceOre, priceOre }) =>
            joinPresent([formatPrice(listPriceOre), priceOre < listPriceOre && `nu ${formatPrice(priceOre)}`]),
          Inköpspris: (size) => <SizeCost variantId={size.id} name={nameOf(size)} costOre={size.costOre} />,
          Marginal: ({ margins }) => <MarginText margins={margins} />,
        }}
      />
    </AdminPage>
  )
}
