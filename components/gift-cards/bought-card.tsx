import { Link } from '@/components/ui/link'
import { sendingText } from '@/lib/gift-cards/labels'
import { cardOfOrder } from '@/lib/gift-cards/list'
import { whyUnusable } from '@/lib/gift-cards/lookup'
import { adminCardPath, printPath } from '@/lib/gift-cards/paths'
import type { FullOrder } from '@/lib/orders/record'

/** The card that an order has bought, for its buyer or the owner. */
export async function BoughtCard({ order, forOwner }: { order: FullOrder; forOwner?: boolean }) {
  const card = order.card && (await cardOfOrder(order.id))
  if (!card) return null
  const problem = whyUnusable(card)
  return (
    <div className="grid justify-items-start gap-4 bg-tint p-5 text-small wrap-anywhere">
      <p>{problem ?? sendingText(card)}</p>
      {(forOwner ?? !problem) && (
        <Link href={forOwner ? adminCardPath(card) : printPath(card)} className="button">
          {forOwner ? 'Öppna presentkortet' : 'Visa och skriv ut kortet'}
        </Link>
      )}
    </div>
  )
}
