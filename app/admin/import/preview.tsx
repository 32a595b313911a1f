import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Facts } from '@/components/ui/facts'
import { Link } from '@/components/ui/link'
import { Pagination } from '@/components/ui/pagination'
import { Table } from '@/components/ui/table'
import type { SheetPlan } from '@/lib/import-export/import'
import { KIND_NAMES } from '@/lib/import-export/matching/choices'
import { uncountedIn } from '@/lib/import-export/narrow-plan'
import { requestParams, type ImportRequest } from '@/lib/import-export/options'
import { FATES, previewEntries } from '@/lib/import-export/preview-entries'
import { usualSource } from '@/lib/import-export/write-subscribers'
import { listPage, type ListQuery } from '@/lib/plumbing/db/listing'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { labelledSizeIds } from '@/lib/pricing/campaigns/sale-labels'
import { ChangeList } from './change-list'
import { ColumnSummary } from './column-summary'
import { ConsentControls } from './consent-controls'
import { ImportControls } from './import-controls'

type Props = { plan: SheetPlan; request: ImportRequest; query: ListQuery }

export async function Preview({ plan, request, query }: Props) {
  const all = previewEntries(plan, await labelledSizeIds()).map((entry, id) => ({ ...entry, id }))
  const withFate = (fate: string) => all.filter((entry) => entry.fate === fate)
  const fates = Object.entries(FATES).filter(([fate]) => withFate(fate).length > 0)
  const visa = fates.some(([fate]) => fate === query.filter) ? query.filter : ''
  const shown = visa ? withFate(visa) : all
  const listing = await listPage(query, shown.length, ({ skip, take }) => shown.slice(skip, skip + take))
  const pathOf = (params: object) => withQuery('/admin/import', { ...requestParams(request), visa, ...params })
  const hasWork = all.some(({ name }) => name !== undefined)
  return (
    <AdminPage
      title="Granska importen"
      back={{ href: '/admin/import', label: 'Välj en annan fil' }}
      intro="Inget är ändrat än."
    >
      <Panel title={KIND_NAMES[plan.kind]}>
        <Facts
          className="mb-4 grid grid-cols-2 gap-4 text-name md:grid-cols-4"
          facts={{
            Skapas: String(withFate('skapas').length),
            Ändras: plan.kind !== 'subscribers' && String(withFate('andras').length),
            Oförändrade: String(plan.unchanged),
            'Hoppas över': String(withFate('hoppas').length),
          }}
        />
        {plan.kind === 'subscribers' ? (
          <ConsentControls key={request.fileId} request={request} hasWork={hasWork} source={usualSource(plan.source)} />
        ) : (
          <ImportControls
            request={request}
            hasWork={hasWork}
            choices={plan.choices}
            uncounted={plan.kind === 'products' ? uncountedIn(plan) : undefined}
          />
        )}
      </Panel>
      <ColumnSummary fileId={request.fileId} plan={plan} />
      {fates.length > 1 && (
        <nav aria-label="Visa" className="flex flex-wrap gap-2">
          {[['', 'Alla'], ...fates].map(([fate, label]) => (
            <Link
              key={fate}
              href={pathOf({ visa: fate })}
              scroll={false}
              aria-current={fate === visa || undefined}
              className="chip border-edge"
            >
              {label}
            </Link>
          ))}
        </nav>
      )}
      {all.length > 0 && (
        <Table
          rows={listing.rows}
          columns={{
            Rad: ({ row, name }) => <span className="font-medium">{`Rad ${row}${name ? `: ${name}` : ''}`}</span>,
            Åtgärd: ({ fate, name }) => (
              <span data-whole-row className={`tag whitespace-nowrap ${name ? 'bg-tint' : 'bg-blush'}`}>
                {FATES[fate]}
              </span>
            ),
            Detaljer: ({ details }) => <ChangeList details={details()} />,
          }}
        />
      )}
      <Pagination {...listing} pathOf={(sida) => pathOf({ sida })} />
    </AdminPage>
  )
}
