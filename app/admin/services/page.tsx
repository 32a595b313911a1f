import { AdminPage } from '@/components/admin/admin-page'
import { Area } from '@/components/admin/area'
import { areaRequest } from '@/components/admin/area-request'
import { MoveButtons } from '@/components/admin/move-buttons'
import { RowTitle } from '@/components/admin/row-title'

import { Link } from '@/components/ui/link'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { timeAndPrice } from '@/lib/salon/prices'
import { allTreatments, treatmentGroups } from '@/lib/salon/treatments'
import { listInMemory } from '@/lib/search/lists'
import { contents, move, remove, save } from './actions'
import { TreatmentFields } from './treatment-fields'

export default async function TreatmentsPage(props: QueryPage) {
  const { query, editId } = await areaRequest(props)
  const [groups, treatments] = [await treatmentGroups(), await allTreatments()]
  const editing = treatments.find(({ id }) => id === editId)
  return (
    <AdminPage
      title="Behandlingar"
      tools={
        <>
          <Link href="/admin/import" className="button-small">
            Importera
          </Link>
          <Link href="/admin/service-categories" className="button-small">
            Kategorier
          </Link>
        </>
      }
    >
      <Area
        query={query}
        editing={editing}
        save={save}
        remove={remove}
        removal={{ contents, question: 'Behandlingens sida och bilder tas också bort. Detta kan inte ångras.' }}
        path="/admin/services"
        newTitle="Ny behandling"
        empty="Du har inga behandlingar än."
        folded
        listing={await listInMemory(query, treatments, ({ name, category }) => `${name} ${category}`)}
        nameOf={(treatment) => treatment.name}
        columns={{
          Behandling: ({ name, category, coverKey }) => (
            <RowTitle picture={coverKey} note={category}>
              {name}
            </RowTitle>
          ),
          'Tid och pris': timeAndPrice,
          Ordning: (row) => (
            <MoveButtons
              row={row}
              among={treatments.filter((each) => each.categoryId === row.categoryId)}
              action={move}
            />
          ),
        }}
      >
        <TreatmentFields treatment={editing} categories={groups} />
      </Area>
    </AdminPage>
  )
}
