import { Panel } from '@/components/admin/admin-page'
import { RemoveButton } from '@/components/admin/remove-button'
import { Link } from '@/components/ui/link'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { countOf } from '@/lib/plumbing/text'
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
      <ul>
        {searches.map(({ text, count, lastDay }) => (
          <li key={text} className="flex items-center gap-1 border-t py-2 first:mt-4 last:pb-0">
            <p className="min-w-0 grow pr-2">
              <span className="block font-medium wrap-anywhere">{text}</span>
              <span className="block text-small text-muted">
                {countOf(count, 'gång', 'gånger')}, <span className="whitespace-nowrap">senast {lastDay}</span>
              </span>
            </p>
            <Link
              href={`${withQuery(path, { ny: text })}#formular`}
              aria-label={`Synonym för ${text}`}
              className="button-small shrink-0"
            >
              Synonym
            </Link>
            <RemoveButton
              id={text}
              name={text}
              action={forget}
              question="Den kommer tillbaka om någon söker på den igen."
            />
          </li>
        ))}
      </ul>
    </Panel>
  )
}
