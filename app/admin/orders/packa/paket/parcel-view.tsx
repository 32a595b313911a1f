import { OrderMessage } from '@/components/orders/order-message'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { nameWithSize } from '@/lib/cart/lines'
import { buyerName } from '@/lib/orders/labels'
import { likelyCarrier, packingNews } from '@/lib/orders/packing'
import { nextStep, slipPath, type Parcel } from '@/lib/orders/parcels'
import { ownerTasks } from '@/lib/orders/owner-tasks'
import { nameWithCarrier } from '@/lib/settings/ways'
import { PostageDetails } from '../../postage-details'
import { parcelPath } from '../paths'
import { ParcelForm } from './packing'

export async function ParcelView({ parcel, listedAt }: { parcel: Parcel; listedAt?: number }) {
  const { order, replacementId, delivery, address, goods } = parcel
  const { notes, isNewerThanSlip } = await packingNews(parcel, listedAt)
  const byPost = delivery === 'post'
  const warnings = [
    ...(order.isTest ? ['Det här är en testorder. Skicka inget.'] : []),
    ...(byPost && !address.addressLine1 ? ['Adress saknas. Fråga kunden, och fyll i den i ordern.'] : []),
    ...(isNewerThanSlip ? ['Ny eller ändrad sedan plocklistan. Skriv ut en ny följesedel.'] : []),
    ...ownerTasks(order),
  ]
  const way = !replacementId && nameWithCarrier({ name: order.wayName, carrier: order.wayCarrier })
  const links = {
    Följesedel: slipPath(parcel),
    Ordern: `/admin/orders/${order.id}`,
    'Hoppa över': parcelPath((order.number ?? 0) + 1, listedAt),
  }
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-8">
      <div className="grid grid-cols-1 gap-3">
        {warnings.length > 0 && <Notice tone="problem">{warnings.join('\n')}</Notice>}
        <ul aria-label="Varor" className="divide-y border bg-paper px-3">
          {goods.map((line) => (
            <li key={line.id} className="flex justify-between gap-4 py-2.5 leading-snug">
              {nameWithSize(line)}
              <span className={`whitespace-nowrap ${line.quantity > 1 ? 'font-medium text-clay' : ''}`}>
                {line.quantity} st
              </span>
            </li>
          ))}
        </ul>
        {!replacementId && <OrderMessage title="Meddelande från kunden" message={order.message} />}
        <OrderMessage title="Din anteckning" message={notes.join('\n')} />
      </div>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-small font-medium">
          {byPost ? way || 'Skickas' : `Hämtas i salongen av ${buyerName(order)}`}
        </p>
        {byPost && <PostageDetails parcel={parcel} />}
        <ParcelForm step={nextStep(parcel)} carrier={byPost ? await likelyCarrier(order) : ''} />
        <div className="flex flex-wrap gap-2 *:grow">
          {Object.entries(links).map(([label, href]) => (
            <Link key={label} href={href} className="button-small">
              {label}
            </Link>
          ))}
        </div>
      </div>
    </div>
  )
}
