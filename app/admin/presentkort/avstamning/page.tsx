import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { PrintButton } from '@/components/ui/print-button'
import { Table } from '@/components/ui/table'
import { requireAdmin } from '@/lib/auth/current-user'
import { monthName, readMonth, shiftMonth, thisMonth } from '@/lib/books/month'
import { cardEnding, cardTitle, COUNTER_REASONS, movementLabel, REASON_LABELS } from '@/lib/gift-cards/labels'
import { ADMIN_CARDS_PATH, adminCardPath } from '@/lib/gift-cards/paths'
import { cardStatement } from '@/lib/gift-cards/statement'
import { firstOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { getSettings } from '@/lib/settings/store'

type LineProps = { label: string; note?: string; amountOre: number; netOre: number; strong?: boolean }

export default async function StatementPage({ searchParams }: QueryPage) {
  await requireAdmin()
  const month = readMonth(firstOf((await searchParams).month)) ?? thisMonth()
  const { opening, changes, closing, atCounter } = await cardStatement(month)
  const { company, accounts } = await getSettings()
  const hasVat = [opening, ...changes, closing].some(({ vatOre }) => vatOre !== 0)

  const line = ({ label, note, amountOre, netOre, strong }: LineProps) => (
    <tr key={label} className={`border-t ${strong ? 'font-medium' : ''}`}>
      <th scope="row" className={`text-left ${strong ? 'font-medium' : 'font-normal'}`}>
        {label}
        <span className="block text-label font-normal text-muted">{note}</span>
      </th>
      <td>{formatAmount(amountOre)}</td>
      {hasVat && <td>{formatAmount(netOre)}</td>}
    </tr>
  )
  const step = (by: 1 | -1) => (
    <Link
      href={`?month=${shiftMonth(month, by)}`}
      aria-label={monthName(shiftMonth(month, by))}
      className="icon-button print:hidden"
    >
      <Icon name={by < 0 ? 'back' : 'arrow'} />
    </Link>
  )
  return (
    <AdminPage title="Avstämning" back={{ href: ADMIN_CARDS_PATH, label: 'Presentkort' }} tools={<PrintButton />}>
      <Panel narrow>
        <div className="mb-3 flex items-center justify-between gap-2">
          {step(-1)}
          <h2 className="text-center text-heading">Presentkort i {monthName(month)}</h2>
          {step(1)}
        </div>
        <p className="mb-3 hidden print:block">{company.legalName || company.name}</p>
        <table className="w-full text-right text-small tabular-nums **:[td]:pl-2 **:[td]:whitespace-nowrap **:[td,th]:py-2.5">
          <thead className="text-label text-muted **:font-medium">
            <tr>
              <td />
              <th>Saldo</th>
              {hasVat && <th>Konto {accounts.giftCards}</th>}
            </tr>
          </thead>
          <tbody>
            {line({ label: 'Skuld vid början', ...opening, strong: true })}
            {changes.map(({ reason, ...sums }) =>
              line({
                label: REASON_LABELS[reason],
                note: COUNTER_REASONS.includes(reason) ? 'Bokförs inte här' : 'Finns i SIE-filen',
                ...sums,
              }),
            )}
            {line({ label: 'Skuld vid slutet', ...closing, strong: true })}
          </tbody>
        </table>
        <p className="mt-3 text-small text-muted">
          Det som säljs och används i salongen bokförs av kassan. Med det inräknat ska konto {accounts.giftCards} visa{' '}
          {formatAmount(closing.netOre)} i kredit.{hasVat && ' Resten av skulden är moms som redan är redovisad.'} Se
          till att kassan inte också bokför kort som förfaller.
        </p>
      </Panel>
      {atCounter.length > 0 && (
        <section className="max-w-3xl">
          <h2 className="mb-3 text-heading">I salongen</h2>
          <Table<(typeof atCounter)[number]>
            rows={atCounter}
            columns={{
              Kort: ({ card }) => (
                <Link href={adminCardPath(card)} className="link -my-2 inline-block py-2">
                  {cardTitle(cardEnding(card))}
                </Link>
              ),
              Dag: ({ day }) => day,
              Händelse: movementLabel,
              Belopp: ({ changeOre }) => formatAmount(changeOre),
              ...(hasVat && { 'Varav moms': ({ vatOre }) => formatAmount(vatOre) }),
            }}
          />
        </section>
      )}
    </AdminPage>
  )
}
