import type { DaySales } from '@/lib/books/report'
import { dayName } from '@/lib/plumbing/days'
import { formatAmount, formatPrice, sum } from '@/lib/plumbing/money'

const shortDay = (day = '') => dayName(day, { day: 'numeric', month: 'short' })

export function SalesChart({ days }: { days: DaySales[] }) {
  const amounts = days.map((day) => day.amountOre)
  if (!amounts.some(Boolean)) return <p className="text-muted">Ingen försäljning under de här dagarna.</p>
  const best = Math.max(0, ...amounts)
  const period = `${shortDay(days[0]?.day)} till ${shortDay(days.at(-1)?.day)}`
  return (
    <div
      role="img"
      aria-label={`Försäljning per dag, ${period}: totalt ${formatAmount(sum(amounts))}`}
      className="text-label text-muted"
    >
      <p className="border-b border-dashed pb-1">Bästa dagen: {formatPrice(best)}</p>
      <div className="flex h-28 items-end gap-0.5 border-b border-edge md:h-36 md:gap-1">
        {days.map(({ day, amountOre }) => (
          <div
            key={day}
            title={`${shortDay(day)}: ${formatAmount(amountOre)}`}
            className={`grow ${amountOre < 0 ? 'bg-clay' : 'bg-accent'}`}
            style={{ height: amountOre > 0 ? `${(100 * amountOre) / best}%` : amountOre && 3 }}
          />
        ))}
      </div>
      <p className="mt-1 flex justify-between">
        <span>{shortDay(days[0]?.day)}</span>
        <span>{shortDay(days.at(-1)?.day)}</span>
      </p>
    </div>
  )
}
