import { Panel } from '@/components/admin/admin-page'
import { MissedList } from '@/components/admin/missed-list'
import { commonestMissedSearches } from '@/lib/shop/missed-searches'
import { forget } from './actions'

const MOST_SHOWN = 20

export async function MissedSearches({ path }: { path: string }) {
  const searches = await commonestMissedSearches(MOST_SHOWN)
  return (
    <Panel narrow title="Sökningar utan träff">
      <p className="text-small text-muted">
        {searches.length > 0
          ? 'De vanligaste först. Har du varan under ett annat namn lägger du till en synonym, så försvinner raden.'
          : 'Ingen har sökt på något som saknas.'}
      </p>
      <MissedList
        rows={searches}
        mend={{ path, label: 'Synonym', nameFor: (text) => `Synonym för ${text}` }}
        forget={forget}
      />
    </Panel>
  )
}
