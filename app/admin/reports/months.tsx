import NextForm from 'next/form'
import { Panel } from '@/components/admin/admin-page'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/field'
import { Link } from '@/components/ui/link'
import { downloadsOf, type Download } from '@/lib/books/downloads'
import { monthName, shiftMonth, thisMonth } from '@/lib/books/month'
import { monthsOf, type Period } from '@/lib/books/period'
import { dayName } from '@/lib/plumbing/days'
import { earliestStart } from '@/lib/reconciliation/start'
import { REPORT_PATH, reportPath } from './rows'

const FORMAT_NAMES = { sie: 'SIE', csv: 'Excel' }

function statusOf(month: string, downloads: Download[]): string {
  const known = downloads.flatMap(({ format, day, isWhole }) => {
    if (format === 'unknown') return []
    const when = dayName(day, { day: 'numeric', month: 'short' })
    return [`${FORMAT_NAMES[format]} ${when}${isWhole ? '' : ', före månadens slut'}`]
  })
  if (known.length > 0) return known.join('\n')
  if (month === thisMonth()) return 'Pågår'
  return downloads.length > 0 ? 'Okänt, från före listan' : 'Inte nedladdad'
}

/** The twelve months up to the period's end, and any period of her own, such as a broken financial year. */
export async function Months({ period }: { period: Period }) {
  const first = (await earliestStart()).slice(0, 7)
  const to = period.to < thisMonth() ? period.to : thisMonth()
  const shown = { from: shiftMonth(to, -11), to }
  const downloads = await downloadsOf(shown)
  const choices = new Set([
    ...monthsOf({ from: shiftMonth(first, -11), to: shiftMonth(thisMonth(), 11) }),
    period.from,
    period.to,
  ])
  const options = [...choices].sort().map((month) => ({ value: month, label: monthName(month) }))
  return (
    <Panel title="Nedladdade månader">
      <ul className="text-small">
        {monthsOf(shown)
          .filter((month) => month >= first || month === to)
          .reverse()
          .map((month) => (
            <li key={month} className="border-b">
              <Link
                href={reportPath({ from: month, to: month })}
                className="flex min-h-touch items-center justify-between gap-4 py-1"
              >
                <span className="link shrink-0 first-letter:uppercase">{monthName(month)}</span>
                <span className="text-right whitespace-pre-line text-muted">
                  {statusOf(
                    month,
                    downloads.filter((each) => each.month === month),
                  )}
                </span>
              </Link>
            </li>
          ))}
      </ul>
      <Disclosure title="Annan period">
        <NextForm
          key={period.from + period.to}
          action={REPORT_PATH}
          prefetch={false}
          className="grid gap-3 sm:grid-cols-2"
        >
          <Select name="from" label="Första månaden" options={options} defaultValue={period.from} />
          <Select name="to" label="Sista månaden" options={options} defaultValue={period.to} />
          <button className="button-small justify-self-start">Visa perioden</button>
        </NextForm>
      </Disclosure>
    </Panel>
  )
}
