import { formatPrice } from '@/lib/money'
import { getSettings } from '@/lib/settings/store'
import { joinPresent } from '@/lib/text'

export async function DeliveryNote() {
  const { feeOre, freeFromOre, pickup } = (await getSettings()).shipping
  const freeFrom = freeFromOre !== null && `fri frakt från ${formatPrice(freeFromOre)}`
  const byPost = feeOre === 0 ? 'Fri frakt' : joinPresent([`Frakt ${formatPrice(feeOre)}`, freeFrom])
  return (
    <p className="mt-1 text-small text-muted">
      {byPost}. {pickup && 'Du kan också hämta gratis i salongen.'}
    </p>
  )
}
