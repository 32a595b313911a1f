import { AdminPage } from '@/components/admin/admin-page'
import { Area } from '@/components/admin/area'
import { areaRequest } from '@/components/admin/area-request'
import { RowTitle } from '@/components/admin/row-title'
import { Link } from '@/components/ui/link'
import { isMistyped } from '@/lib/catalog/barcode'
import { productPath } from '@/lib/catalog/paths'
import { findEditable } from '@/lib/catalog/product-list'
import { listProducts } from '@/lib/catalog/search/for-the-owner'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { contents, remove, save } from './actions'
import { DuplicateButton } from './duplicate-button'
import { ProductFields } from './product-fields'

export default async function ProductsPage(props: QueryPage) {
  const { query, editId } = await areaRequest(props)
  const editing = await findEditable(editId)
  const tools = !editing ? (
    <Link href="/admin/import" className="button-small">
      Importera
    </Link>
  ) : (
    <>
      <DuplicateButton id={editing.id} />
      {editing.status === 'published' && (
        <Link href={productPath(editing.id)} className="button-small">
          Visa i butiken
        </Link>
      )}
    </>
  )
  return (
    <AdminPage title="Produkter" tools={tools}>
      <Area
        query={query}
        editing={editing}
        save={save}
        remove={remove}
        removal={{ contents, question: 'Produkten försvinner ur butiken. Gamla ordrar påverkas inte.' }}
        path="/admin/products"
        newTitle="Ny produkt"
        empty="Du har inga produkter än."
        folded
        filters={{
          '': 'Alla',
          utvalda: 'Utvalda',
          dolda: 'Dolda utkast',
          ...(query.filter === 'streckkod' && { streckkod: 'Fel i streckkoden' }),
        }}
        listing={await listProducts(query)}
        nameOf={(product) => product.name}
        columns={{
          Produkt: ({ name, brand, pictures, status, featured }) => (
            <RowTitle
              picture={pictures[0]?.key}
              note={joinPresent([brand?.name, featured && 'Utvald', status === 'draft' && 'Dolt utkast'], ' · ')}
            >
              {name}
            </RowTitle>
          ),
          Storlekar: ({ variants }) =>
            variants.map(({ id, size, priceOre, listPriceOre, onHand, barcode }) => (
              <p key={id}>
                {joinPresent(
                  [
                    size,
                    formatPrice(listPriceOre),
                    priceOre < listPriceOre && `nu ${formatPrice(priceOre)}`,
                    `${onHand} st`,
                    isMistyped(barcode) && 'fel i streckkoden',
                  ],
                  ' · ',
                )}
              </p>
            )),
        }}
      >
        <ProductFields product={editing} />
      </Area>
    </AdminPage>
  )
}
