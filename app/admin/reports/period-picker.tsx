import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { readMonth, thisMonth } from '@/lib/books/month'
import {
  isCalendarPeriod,
  PERIOD_LENGTHS,
  periodAround,
  periodName,
  shiftPeriod,
  type Period,
} from '@/lib/books/period'
import { reportPath } from './rows'

function Step({ period, icon }: { period: Period; icon: 'back' | 'arrow' }) {
  if (period.from > thisMonth() || !readMonth(period.from)) return <span className="size-touch shrink-0" />
  return (
    <Link href={reportPath(period)} aria-label={periodName(period)} className="icon-button border border-edge">
      <Icon name={icon} />
    </Link>
  )
}

export function PeriodPicker({ period }: { period: Period }) {
  const latestMonth = period.to < thisMonth() ? period.to : thisMonth()
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <nav aria-label="Period" className="grid grid-cols-3 gap-1.5 max-sm:w-full">
        {Object.entries(PERIOD_LENGTHS).map(([label, length]) => (
          <Link
            key={label}
            href={reportPath(periodAround(latestMonth, length))}
            aria-current={isCalendarPeriod(period, length) ? 'true' : undefined}
            className="chip justify-center"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="flex items-center justify-between gap-2 max-sm:w-full">
        <Step period={shiftPeriod(period, -1)} icon="back" />
        <p className="caps min-w-36 text-center">{periodName(period)}</p>
        <Step period={shiftPeriod(period, 1)} icon="arrow" />
      </div>
    </div>
  )
}
