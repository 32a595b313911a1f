import { AdminPage } from '@/components/admin/admin-page'
import { Area } from '@/components/admin/area'
import { areaRequest } from '@/components/admin/area-request'
import { Field } from '@/components/ui/field'
import { Link } from '@/components/ui/link'
import { readable, spell } from '@/lib/addresses/address'
import { destinations, likeliestDestination } from '@/lib/addresses/destinations'
import { findOwnRedirect, listRedirects } from '@/lib/addresses/own-redirects'
import { firstOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { remove, save } from './actions'
import { MissingAddresses } from './missing-addresses'
import { REDIRECT_IMPORT_PATH, REDIRECTS_PATH } from './paths'
import { Target } from './target'
import { TargetField } from './target-field'

export default async function RedirectsPage(props: QueryPage) {
  const { query, editId } = await areaRequest(props)
  const missing = firstOf((await props.searchParams).ny)
  const editing = await findOwnRedirect(editId)
  const pages = await destinations()
  const suggested = missing ? likeliestDestination(missing, pages) : undefined
  return (
    <AdminPage
      title="Gamla adresser"
      intro="Länkar till produkter och kategorier i din gamla Shopify- eller WooCommerce-butik leds rätt av sig själva. Här leder du resten."
      tools={
        <Link href={REDIRECT_IMPORT_PATH} className="button-small">
          Importera
        </Link>
      }
    >
      {!query.q && query.page === 1 && <MissingAddresses />}
      <Area
        key={missing}
        folded={!missing}
        closes={Boolean(missing)}
        query={query}
        editing={editing}
        save={save}
        remove={remove}
        path={REDIRECTS_PATH}
        newTitle="Ny omdirigering"
        empty="Du har inga egna omdirigeringar än."
        listing={await listRedirects(query)}
        nameOf={spell}
        columns={{
          'Gammal adress': (redirect) => <span className="wrap-anywhere">{spell(redirect)}</span>,
          'Leder till': ({ target }) => <Target target={target} />,
        }}
      >
        <Field
          name="source"
          label="Gammal adress"
          hint="Klistra in hela länken, eller skriv som /pages/om-oss."
          inputMode="url"
          autoCapitalize="none"
          defaultValue={editing ? spell(editing) : missing}
        />
        <TargetField start={readable(editing?.target ?? suggested?.path ?? '')} pages={pages} />
      </Area>
    </AdminPage>
  )
}
