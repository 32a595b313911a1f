import { AdminPage } from '@/components/admin/admin-page'
import { Area } from '@/components/admin/area'
import { areaRequest } from '@/components/admin/area-request'
import { Checkbox, Field, TextArea } from '@/components/ui/field'
import { Link } from '@/components/ui/link'
import { findRoutine, listRoutines, salesOf } from '@/lib/advice/routines/edit-routines'
import { findNamed } from '@/lib/customers/customer-file'
import { customerName } from '@/lib/customers/names'
import { firstOf, positiveInteger, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { formatDay, today } from '@/lib/plumbing/time'
import { amountOf } from '@/lib/pricing/price-cart'
import { contents, remove, save } from './actions'
import { StepRows } from './step-rows'

function statusOf({ published, token }: { published: boolean; token: string | null }): string {
  if (published) return token ? 'Publicerad' : 'Publicerad, länken återkallad'
  return token ? 'Personlig länk' : 'Återkallad'
}

export default async function RoutinesPage(props: QueryPage) {
  const { query, editId } = await areaRequest(props)
  const editing = await findRoutine(editId)
  const newFor = editing ? null : await findNamed(positiveInteger(firstOf((await props.searchParams).kund)) ?? 0)
  return (
    <AdminPage title="Rutiner">
      <Area
        query={query}
        editing={editing}
        save={save}
        remove={remove}
        removal={{ contents }}
        path="/admin/routines"
        newTitle={newFor ? `Ny rutin till ${customerName(newFor)}` : 'Ny rutin'}
        empty="Sätt ihop en rutin efter en behandling, och låt kunden skanna koden."
        folded={!newFor}
        closes={Boolean(newFor)}
        filters={{ '': 'Alla', publicerade: 'Publicerade' }}
        listing={await listRoutines(query)}
        nameOf={(routine) => routine.title}
        columns={{
          Rutin: ({ id, title }) => (
            <Link href={`/admin/routines/${id}`} className="link -my-2 inline-block py-2 font-medium">
              {title}
            </Link>
          ),
          Kund: ({ user }) => user && customerName(user),
          Status: (routine) => (
            <>
              {statusOf(routine)}
              {routine.steps.some(({ product }) => product.status === 'draft') && (
                <span className="block text-clay">Har en dold produkt</span>
              )}
            </>
          ),
          Skapad: (routine) => formatDay(routine.createdAt),
          Ordrar: (routine) => {
            const sales = salesOf(routine)
            return sales.length > 0 ? `${sales.length} st, ${formatAmount(amountOf(sales))}` : 'Inga än'
          },
        }}
      >
        {newFor && <input type="hidden" name="userId" value={newFor.id} />}
        <StepRows stored={editing?.steps ?? []} />
        <TextArea
          name="note"
          label="Hälsning"
          optional
          hint="Skriv inget namn här: alla med länken kan läsa den."
          defaultValue={editing?.note}
        />
        <Field
          name="title"
          label="Namn"
          hint="Syns på webbplatsen bara om du publicerar rutinen. En kopplad kund får med det när hon laddar ner sina uppgifter."
          defaultValue={editing?.title ?? `Rutin ${today()}`}
        />
        <Checkbox
          name="published"
          label="Publicera för alla på webbplatsen"
          hint="Påverkar inte kundens länk, som fungerar tills du återkallar den."
          defaultChecked={editing?.published}
        />
      </Area>
    </AdminPage>
  )
}
