import { Panel } from '@/components/admin/admin-page'
import { Link } from '@/components/ui/link'
import type { SheetPlan } from '@/lib/import-export/import'
import { matchPath } from './match-address'

/** Names every column that is not read. */
export function ColumnSummary({ fileId, plan }: { fileId: string; plan: SheetPlan }) {
  const { unreadColumns, remembered, source } = plan
  const names = (empty: boolean) =>
    unreadColumns.filter((column) => column.empty === empty).map(({ heading }) => heading)
  const [filled, empty] = [names(false), names(true)]
  return (
    <Panel title="Kolumner">
      <div className="grid max-w-3xl justify-items-start gap-3 text-small wrap-anywhere">
        {remembered && <p>Kolumnerna är matchade som du gjorde förra gången.</p>}
        {unreadColumns.length === 0 && <p>Alla kolumner läses in.</p>}
        {filled.length > 0 && (
          <p>
            <strong className="font-medium">Läses inte in:</strong> {filled.join(' · ')}
          </p>
        )}
        {empty.length > 0 && <p className="text-muted">Tomma, och läses inte in: {empty.join(' · ')}</p>}
        {source === 'lyster' && (
          <Link href={matchPath(fileId, plan)} className="button-small">
            Matcha kolumnerna
          </Link>
        )}
      </div>
    </Panel>
  )
}
