import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Facts } from '@/components/ui/facts'
import { Pagination } from '@/components/ui/pagination'
import { Table } from '@/components/ui/table'
import { readable, spell } from '@/lib/addresses/address'
import type { RedirectPlan } from '@/lib/addresses/plan-redirects'
import { listPage, type ListQuery } from '@/lib/plumbing/db/listing'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { REDIRECT_IMPORT_PATH } from '../paths'
import { Target } from '../target'
import { ImportButton } from './import-button'

export async function Preview({ plan, fileId, query }: { plan: RedirectPlan; fileId: string; query: ListQuery }) {
  const entries = [...plan.problems, ...plan.changes].map((entry, id) => ({ ...entry, id }))
  const listing = await listPage(query, entries.length, ({ skip, take }) => entries.slice(skip, skip + take))
  const changed = plan.changes.filter(({ stored }) => stored).length
  return (
    <AdminPage
      title="Granska adresserna"
      back={{ href: REDIRECT_IMPORT_PATH, label: 'Välj en annan fil' }}
      intro="Inget är ändrat än."
    >
      <Panel>
        <Facts
          className="mb-4 grid grid-cols-2 gap-4 text-name md:grid-cols-4"
          facts={{
            Skapas: String(plan.changes.length - changed),
            Ändras: String(changed),
            Oförändrade: String(plan.unchanged),
            'Hoppas över': String(plan.problems.filter(({ skipped }) => skipped).length),
          }}
        />
        {plan.changes.length > 0 ? <ImportButton fileId={fileId} /> : <p>Det finns inget att ändra.</p>}
      </Panel>
      {entries.length > 0 && (
        <Table
          rows={listing.rows}
          columns={{
            Rad: (entry) => (
              <span className="font-medium wrap-anywhere">{`Rad ${entry.row}${'path' in entry ? `: ${spell(entry)}` : ''}`}</span>
            ),
            Åtgärd: (entry) =>
              'path' in entry ? (
                <span className="tag bg-tint">{entry.stored ? 'Ändras' : 'Skapas'}</span>
              ) : (
                <span className="tag bg-blush whitespace-nowrap">{entry.skipped ? 'Hoppas över' : 'Anmärkning'}</span>
              ),
            Detaljer: (entry) =>
              'path' in entry ? (
                <>
                  {entry.stored && <span className="block wrap-anywhere">Förut {readable(entry.stored.target)}</span>}
                  Till <Target target={entry.target} />
                </>
              ) : (
                entry.message
              ),
          }}
        />
      )}
      <Pagination {...listing} pathOf={(sida) => withQuery(REDIRECT_IMPORT_PATH, { fil: fileId, sida })} />
    </AdminPage>
  )
}
