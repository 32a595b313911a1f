import { shippingNote } from '@/lib/pricing/shipping-note'
import { getSettings } from '@/lib/settings/store'

export async function DeliveryNote() {
  const { ways, pickup } = (await getSettings()).shipping
  return (
    <p className="mt-3 text-small text-muted">
      {shippingNote(ways)}. {pickup && 'Du kan också hämta gratis i salongen.'}
    </p>
  )
}
