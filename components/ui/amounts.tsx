import type { SummaryRow } from '@/lib/pricing/totals'

export function Amounts({ rows }: { rows: SummaryRow[] }) {
  return (
    <dl className="grid gap-1.5">
      {rows.map(({ label, value, strong }, index) => (
        <div
          key={index}
          className={`flex justify-between gap-4 ${strong ? 'mt-2 border-t pt-3 text-lead font-medium' : 'text-small text-muted'}`}
        >
          <dt>{label}</dt>
          <dd className="whitespace-nowrap tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  )
}
