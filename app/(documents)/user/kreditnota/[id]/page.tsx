import { notFound } from 'next/navigation'
import { Sheet } from '@/components/orders/sheet'
import { TestOrderNotice } from '@/components/orders/test-order-notice'
import { Amounts } from '@/components/ui/amounts'
import { Facts } from '@/components/ui/facts'
import { Notice } from '@/components/ui/notice'
import { requireUser } from '@/lib/auth/current-user'
import { nameWithSize } from '@/lib/cart/lines'
import { findCreditNote } from '@/lib/orders/documents'
import { reasonText, refundedCard } from '@/lib/orders/labels'
import { creditedLines } from '@/lib/orders/refunds/credited'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { someOf } from '@/lib/plumbing/text'
import { formatDay } from '@/lib/plumbing/time'
import { amountOf } from '@/lib/pricing/price-cart'
import { backToOrder, buyerOf, dayOfSale, VatTable } from '../../parts'

export default async function CreditNotePage({ params }: ParamsOf<'id'>) {
  const viewer = await requireUser()
  const creditNote = await findCreditNote(viewer, firstOf((await params).id))
  if (!creditNote) notFound()
  const { order, seller, refund, date } = creditNote
  const lines = creditedLines(order, refund)
  const cardEnding = refundedCard(order, refund)
  const rows = lines.map((line) => ({
    label:
      line.quantity > 0
        ? `${line.quantity} × ${nameWithSize(line)}`
        : `${refund.isRemainder ? 'Resten av beloppet för' : 'Prisavdrag på'} ${nameWithSize(line)}`,
    value: formatAmount(-line.amountOre),
  }))
  const shippingParts = lines
    .filter((line) => line.kind === 'shipping')
    .map((line) => `${formatAmount(line.amountOre)} med ${line.vatRate} % moms`)
  return (
    <Sheet title={`Kreditnota ${refund.number ?? ''}`} seller={seller} back={backToOrder(viewer, order)}>
      {refund.failedAt && (
        <Notice tone="problem">
          Återbetalningen misslyckades, och kreditnotan återfördes {formatDay(refund.failedAt)}.
        </Notice>
      )}
      <TestOrderNotice order={order} />
      <Facts
        className="grid gap-5 sm:grid-cols-3"
        facts={{
          Köpare: buyerOf(order),
          Datum: formatDay(date),
          Avser: `Kvitto ${order.number ?? ''}\n${dayOfSale(order)}`,
        }}
      />
      <Amounts rows={[...rows, { label: 'Återbetalt', value: formatAmount(-amountOf(lines)), strong: true }]} />
      {reasonText(refund) && <p>{reasonText(refund)}</p>}
      {cardEnding && <p>Beloppet är återfört till presentkortet som slutar på {cardEnding}.</p>}
      <VatTable lines={lines} sign={-1} />
      {shippingParts.length > 1 && <p>Frakten är delad efter varornas moms: {someOf(shippingParts)}.</p>}
    </Sheet>
  )
}
