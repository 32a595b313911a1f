import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { listPath } from '@/components/admin/list'
import { Link } from '@/components/ui/link'
import { getGlossary } from '@/lib/ingredients/store'
import { countUnknownNames } from '@/lib/ingredients/unknown-names'
import { firstOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { AnswerList } from './answer-list'
import { EntryForm } from './entry-form'
import { EntryList } from './entry-list'
import { UnknownList } from './unknown-list'

const PATH = '/admin/ingredients'

function viewOf(filter: string) {
  if (filter === 'okanda') {
    const intro = 'Namn i dina produkter som vi inte känner igen, de vanligaste först. Varje svar gör filtren säkrare.'
    return { intro, Rows: UnknownList }
  }
  if (filter === 'svar') return { intro: 'Det du har svarat om okända namn, det senaste först.', Rows: AnswerList }
  const intro = 'Texterna och grupperna som följer med är framtagna av en AI-modell. Ändra det du vet bättre.'
  return { intro, Rows: EntryList }
}

export default async function GlossaryPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  const params = await props.searchParams
  const editing = (await getGlossary()).bySlug.get(firstOf(params.redigera))
  const filters = { '': 'Alla', okanda: `Okända namn (${await countUnknownNames('')})`, svar: 'Dina svar' }
  const { intro, Rows } = viewOf(query.filter)
  const tools = (
    <Link href={`${PATH}?ny=`} className="button-small">
      Ny ingrediens
    </Link>
  )
  return (
    <AdminPage title="Ordlista" tools={tools} intro={intro}>
      {(editing ?? params.ny !== undefined) && (
        <EntryForm editing={editing} name={firstOf(params.ny)} listPath={listPath(PATH, query)} />
      )}
      <Rows path={PATH} query={query} filters={filters} />
    </AdminPage>
  )
}
