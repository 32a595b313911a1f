import { formatDateTime } from '@/lib/plumbing/time'

export function Period({ startsAt, endsAt }: { startsAt: Date | null; endsAt: Date | null }) {
  const now = new Date()
  if (endsAt && endsAt <= now) return `Slutade ${formatDateTime(endsAt)}`
  if (startsAt && startsAt > now) return `Börjar ${formatDateTime(startsAt)}`
  return <span className="tag bg-tint">{endsAt ? `Pågår till ${formatDateTime(endsAt)}` : 'Gäller tills vidare'}</span>
}
