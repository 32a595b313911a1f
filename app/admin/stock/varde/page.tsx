import NextForm from 'next/form'
import { Sheet } from '@/components/orders/sheet'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { Pagination } from '@/components/ui/pagination'
import { requireAdmin } from '@/lib/auth/current-user'
import { readStockDay, stockWorth, WRONG_DAY } from '@/lib/inventory/worth/stock-worth'
import { readListQuery } from '@/lib/plumbing/db/listing'
import { firstOf, withQuery, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { today } from '@/lib/plumbing/time'
import { sellerIdentity } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { TO_STOCK } from '../back'
import { WorthTable } from './worth-table'

const PATH = '/admin/stock/varde'

export default async function WorthPage({ searchParams }: QueryPage) {
  await requireAdmin()
  const params = await searchParams
  const query = readListQuery(params)
  const asked = readStockDay(firstOf(params.datum))
  const day = asked ?? today()
  const { priced, unpriced, pricedUnits, unpricedUnits, totalOre, page, pageCount } = await stockWorth(
    day,
    query.filter === 'allt' ? undefined : query.page,
  )
  const toWholeList = (
    <a href={withQuery(PATH, { datum: day, visa: 'allt' })} className="button-small">
      Hela listan för utskrift
    </a>
  )
  return (
    <Sheet
      title={`Lager ${day}`}
      seller={sellerIdentity(await getSettings()).filter(Boolean)}
      back={TO_STOCK}
      tool={pageCount > 1 ? toWholeList : undefined}
    >
      <NextForm action={PATH} prefetch={false} className="flex flex-wrap gap-2 print:hidden">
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
        <a href={withQuery(`${PATH}/fil`, { datum: day })} download className="button-small max-sm:w-full sm:ml-auto">
          Fil för Excel
        </a>
      </NextForm>
      {!asked && <Notice tone="problem">{WRONG_DAY} Listan gäller i dag.</Notice>}
      <div>
        <p className="caps text-muted">Värde utan moms</p>
        <p className="my-1 font-serif text-title font-medium">
          {pricedUnits === 0 && unpricedUnits > 0 ? 'Okänt' : formatAmount(totalOre)}
        </p>
        <p className="text-muted">
          {pricedUnits} st till inköpspris, först in och först ut, {day === today() ? 'just nu' : 'vid dagens slut'}.
          Det som en webbkund har betalat ingår inte.
        </p>
      </div>
      {unpricedUnits > 0 && (
        <Notice>
          {unpricedUnits} st saknar inköpspris. De står sist, och ingår inte i värdet.{' '}
          <Link href="/admin/stock/marginaler?visa=saknas" className="link print:hidden">
            Fyll i inköpspriser
          </Link>
        </Notice>
      )}
      {priced.length > 0 && (
        <section className="grid grid-cols-1 gap-3">
          <h2 className="text-heading">Vara för vara</h2>
          <WorthTable rows={priced} />
          {pageCount === 1 && (
            <p className="flex justify-between gap-4 text-lead font-medium">
              Summa <span className="tabular-nums">{formatAmount(totalOre)}</span>
            </p>
          )}
        </section>
      )}
      {unpriced.length > 0 && (
        <section className="grid grid-cols-1 gap-3">
          <h2 className="text-heading">Saknar inköpspris</h2>
          <WorthTable rows={unpriced} />
        </section>
      )}
      <Pagination page={page} pageCount={pageCount} pathOf={(sida) => withQuery(PATH, { datum: day, sida })} />
    </Sheet>
  )
}
