import { Panel } from '@/components/admin/admin-page'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { downloadsOf } from '@/lib/books/downloads'
import { monthName, thisMonth } from '@/lib/books/month'
import { periodQuery, type Period } from '@/lib/books/period'
import { STATEMENT_PATH } from '@/lib/gift-cards/paths'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { someOf } from '@/lib/plumbing/text'
import { DownloadLink } from './download-link'

const LABELS = { sie: 'SIE-fil för Fortnox och Spiris', csv: 'Fil för Excel' }

type Props = { period: Period; booksStripe: boolean; hasCards: boolean }

export async function Files({ period, booksStripe, hasCards }: Props) {
  const taken = (await downloadsOf(period)).filter(({ format }) => format === 'sie')
  const months = taken.map(({ month }) => month).sort()
  const subject = period.from === period.to ? 'Månaden' : 'Perioden'
  return (
    <Panel title="Till bokföringen">
      <p className="mb-4 text-small text-muted">
        {period.to < thisMonth()
          ? `${subject} är slut. När du har laddat ner den ändras beloppen inte mer.`
          : `${subject} pågår. Importera filen när den är slut.`}{' '}
        {booksStripe
          ? 'Det du säljer i salongen ingår inte.'
          : 'Stripes avgifter, utbetalningar och tvister ingår inte, och inte heller det du säljer i salongen.'}
      </p>
      <div className="flex flex-wrap gap-2">
        {Object.entries(LABELS).map(([format, label]) => (
          <DownloadLink key={format} href={withQuery('/admin/reports/export', { ...periodQuery(period), format })}>
            {label}
          </DownloadLink>
        ))}
      </div>
      {hasCards && (
        <Link
          href={withQuery(STATEMENT_PATH, { month: period.from })}
          className="link mt-2 inline-block py-3 text-small"
        >
          Avstämning av presentkort, månad för månad
        </Link>
      )}
      {months.length > 0 && (
        <Notice className="mt-4">
          Du har laddat ner SIE-filen för {someOf(months.map(monthName), 3)}. Importera varje månad bara en gång.
        </Notice>
      )}
    </Panel>
  )
}
