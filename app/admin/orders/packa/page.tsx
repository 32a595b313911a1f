import { AdminPage, Panel } from '@/components/admin/admin-page'
import { RowTitle } from '@/components/admin/row-title'
import { Paper } from '@/components/orders/sheet'
import { Link } from '@/components/ui/link'
import { PrintButton } from '@/components/ui/print-button'
import { requireAdmin } from '@/lib/auth/current-user'
import { countToPack, parcelsToPack, pickList } from '@/lib/orders/packing'
import { sum } from '@/lib/plumbing/money'
import { countOf, joinPresent, someOf } from '@/lib/plumbing/text'
import { sellerDetails } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { Slip, slipTitle } from '../slip'
import { parcelPath } from './paths'

const BACK = { href: '/admin/orders?visa=packa', label: 'Att packa' }

export default async function PickListPage() {
  await requireAdmin()
  const listedAt = new Date()
  const [parcels, total, settings] = await Promise.all([parcelsToPack(), countToPack(), getSettings()])
  if (parcels.length === 0) {
    return (
      <AdminPage title="Plocklista" back={BACK}>
        <Panel narrow>Det finns inget att packa just nu.</Panel>
      </AdminPage>
    )
  }
  const rows = await pickList(parcels)
  const units = countOf(sum(rows.map((row) => row.quantity)), 'vara', 'varor')
  const rest = total > parcels.length ? ` Det är de äldsta av ${total}. Resten kommer på nästa lista.` : ''
  return (
    <>
      <div className="max-w-3xl print:hidden">
        <AdminPage title="Plocklista" back={BACK} intro={`${units} till ${parcels.length} paket.${rest}`}>
          <ul className="divide-y border bg-paper">
            {rows.map(({ id, name, size, brand, picture, quantity, orders }) => (
              <li key={id}>
                <label className="choice px-4 py-2 has-checked:bg-tint">
                  <input type="checkbox" />
                  <div className="min-w-0 grow">
                    <RowTitle
                      picture={picture}
                      note={joinPresent([brand, size, `order\u00a0${someOf(orders, 3)}`], ' · ')}
                    >
                      {name}
                    </RowTitle>
                  </div>
                  <span className={`whitespace-nowrap tabular-nums ${quantity > 1 ? 'font-medium text-clay' : ''}`}>
                    {quantity} st
                  </span>
                </label>
              </li>
            ))}
          </ul>
          <div className="sticky bottom-16 -my-3 grid grid-cols-2 gap-2 bg-ground py-3 md:bottom-0">
            <PrintButton className="button-outline px-2">
              {`Skriv ut ${countOf(parcels.length, 'följesedel', 'följesedlar')}`}
            </PrintButton>
            <Link href={parcelPath(null, listedAt.getTime())} className="button px-2">
              Börja packa
            </Link>
          </div>
        </AdminPage>
      </div>
      {/* The slips come with the list, so that one tap prints them and the two always agree. */}
      {parcels.map((parcel) => (
        <div key={parcel.order.id} className="hidden not-last:break-after-page print:block">
          <Paper title={slipTitle(parcel)} seller={sellerDetails(settings)} heading="h2">
            <Slip parcel={parcel} />
          </Paper>
        </div>
      ))}
    </>
  )
}
