import { Panel } from '@/components/admin/admin-page'
import { RemoveButton } from '@/components/admin/remove-button'
import { Link } from '@/components/ui/link'
import { commonestMissingAddresses } from '@/lib/addresses/missing'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { countOf } from '@/lib/plumbing/text'
import { formatDay } from '@/lib/plumbing/time'
import { forget } from './actions'
import { REDIRECTS_PATH } from './paths'

const MOST_SHOWN = 20

export async function MissingAddresses() {
  const addresses = await commonestMissingAddresses(MOST_SHOWN)
  return (
    <Panel narrow title="Adresser som saknas">
      <p className="text-small text-muted">
        {addresses.length > 0
          ? 'Här fick besökare se ”Sidan finns inte”. De vanligaste står först.'
          : 'Ingen har frågat efter en adress som saknas.'}
      </p>
      <ul>
        {addresses.map(({ path, count, lastAt }) => (
          <li
            key={path}
            className="flex flex-wrap items-center gap-x-1 border-t py-2 first:mt-4 last:pb-0 md:flex-nowrap"
          >
            <p className="min-w-0 grow font-medium wrap-anywhere max-md:w-full">{path}</p>
            <p className="text-small text-muted max-md:grow max-md:basis-0 md:shrink-0 md:px-3">
              {countOf(count, 'gång', 'gånger')}, <span className="whitespace-nowrap">senast {formatDay(lastAt)}</span>
            </p>
            <Link
              href={`${withQuery(REDIRECTS_PATH, { ny: path })}#formular`}
              aria-label={`Led om ${path}`}
              className="button-small shrink-0"
            >
              Led om
            </Link>
            <RemoveButton id={path} name={path} action={forget} question="Den kommer tillbaka om någon frågar igen." />
          </li>
        ))}
      </ul>
    </Panel>
  )
}
