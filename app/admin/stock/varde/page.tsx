import NextForm from 'next/form'
import { Sheet } from '@/components/orders/sheet'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { requireAdmin } from '@/lib/auth/current-user'
import { readStockDay, stockWorth, WRONG_DAY } from '@/lib/inventory/worth/stock-worth'
import { firstOf, withQuery, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount, sum } from '@/lib/plumbing/money'
import { today } from '@/lib/plumbing/time'
import { sellerIdentity } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { TO_STOCK } from '../back'
import { WorthTable } from './worth-table'

const unitsOf = (rows: { quantity: number }[]) => sum(rows.map((row) => row.quantity))

export default async function WorthPage({ searchParams }: QueryPage) {
  await requireAdmin()
  const asked = readStockDay(firstOf((await searchParams).datum))
  const day = asked ?? today()
  const { priced, unpriced, totalOre } = await stockWorth(day)
  return (
    <Sheet title={`Lager ${day}`} seller={sellerIdentity(await getSettings()).filter(Boolean)} back={TO_STOCK}>
      <NextForm action="/admin/stock/varde" prefetch={false} className="flex flex-wrap gap-2 print:hidden">
        <input
          key={day}
          type="date"
          name="datum"
          aria-label="Datum"
          defaultValue={day}
          max={today()}
          required
          className="input w-auto max-sm:grow"
        />
        <button className="button-small">Visa</button>
        <a
          href={withQuery('/admin/stock/varde/fil', { datum: day })}
          download
          className="button-small max-sm:w-full sm:ml-auto"
        >
          Fil för Excel
        </a>
      </NextForm>
      {!asked && <Notice tone="problem">{WRONG_DAY} Listan gäller i dag.</Notice>}
      <div>
        <p className="caps text-muted">Värde utan moms</p>
        <p className="my-1 font-serif text-title font-medium">
          {priced.length === 0 && unpriced.length > 0 ? 'Okänt' : formatAmount(totalOre)}
        </p>
        <p className="text-muted">
          {unitsOf(priced)} st till inköpspris, först in och först ut, {day === today() ? 'just nu' : 'vid dagens slut'}
          . Det som en webbkund har betalat ingår inte.
        </p>
      </div>
      {unpriced.length > 0 && (
        <section className="grid grid-cols-1 gap-3">
          <h2 className="text-heading">Saknar inköpspris</h2>
          <Notice>
            {unitsOf(unpriced)} st ingår inte i värdet.{' '}
            <Link href="/admin/stock/marginaler?visa=saknas" className="link print:hidden">
              Fyll i inköpspriser
            </Link>
          </Notice>
          <WorthTable rows={unpriced} />
        </section>
      )}
      {priced.length > 0 && (
        <section className="grid grid-cols-1 gap-3">
          <h2 className="text-heading">Vara för vara</h2>
          <WorthTable rows={priced} />
          <p className="flex justify-between gap-4 text-lead font-medium">
            Summa <span className="tabular-nums">{formatAmount(totalOre)}</span>
          </p>
        </section>
      )}
    </Sheet>
  )
}
