import { Panel } from '@/components/admin/admin-page'
import { TrackingLink } from '@/components/orders/tracking-link'
import { CopyButton } from '@/components/ui/copy-button'
import { Disclosure } from '@/components/ui/disclosure'
import { Facts } from '@/components/ui/facts'
import { Link } from '@/components/ui/link'
import { customerPath } from '@/lib/customers/names'
import { whyNotCorrectable } from '@/lib/orders/correct'
import { addressLines, DISPUTE_TEXTS, wayText, withoutAddress } from '@/lib/orders/labels'
import { orderParcel } from '@/lib/orders/parcels'
import { disputeOf } from '@/lib/orders/payments'
import type { FullOrder } from '@/lib/orders/record'
import { isTracked } from '@/lib/orders/tracking'
import { PostageDetails } from '../postage-details'

export function Customer({ order }: { order: FullOrder }) {
  const dispute = disputeOf(order)
  const address = addressLines(order).join('\n')
  const contact = (scheme: string, value: string) =>
    value && (
      <a href={`${scheme}:${value.replace(/\s/g, '')}`} className="link -my-2 inline-block py-2 wrap-anywhere">
        {value}
      </a>
    )
  return (
    <Panel title={order.customerName || 'Kund'}>
      <Facts
        className="mb-4 grid gap-4"
        facts={{
          'E-post': contact('mailto', order.email),
          Telefon: contact('tel', order.phone) || 'Telefon saknas',
          Rabattkod: order.code,
          Tvist: dispute && DISPUTE_TEXTS[dispute],
          Leveranssätt: wayText(order),
          Leverans: address || withoutAddress(order),
          'Spåra paketet': isTracked(order) && <TrackingLink parcel={order} />,
        }}
      />
      <div className="flex flex-wrap gap-2 empty:hidden">
        {address && <CopyButton text={address}>Kopiera adressen</CopyButton>}
        {!whyNotCorrectable(order) && (
          <Link href={`/admin/orders/${order.id}/andra`} className="button-small">
            {order.delivery === 'post' ? 'Ändra leveransen' : 'Ändra telefonnummer'}
          </Link>
        )}
        {order.userId && (
          <Link href={customerPath(order.userId)} className="button-small">
            Visa kunden
          </Link>
        )}
      </div>
      {address && (
        <div className="mt-2 -mb-2 *:border-0">
          <Disclosure title="Kopiera fält för fält">
            <PostageDetails parcel={orderParcel(order)} />
          </Disclosure>
        </div>
      )}
    </Panel>
  )
}
