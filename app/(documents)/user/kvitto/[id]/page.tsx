import { notFound } from 'next/navigation'
import { Clauses } from '@/components/legal/clauses'
import { OrderContents } from '@/components/orders/order-contents'
import { Sheet } from '@/components/orders/sheet'
import { TestOrderNotice } from '@/components/orders/test-order-notice'
import { Disclosure } from '@/components/ui/disclosure'
import { Facts } from '@/components/ui/facts'
import { requireUser } from '@/lib/auth/current-user'
import { findReceipt } from '@/lib/orders/documents'
import { stripePayment } from '@/lib/orders/payments'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import type { FullOrder } from '@/lib/orders/record'
import { joinPresent } from '@/lib/plumbing/text'
import { backToOrder, buyerOf, dayOfSale, VatTable } from '../../parts'

function paidWith(order: FullOrder): string {
  const byCard = order.payments.some(({ method }) => method === 'card')
  const ways = joinPresent([byCard && 'med presentkort', stripePayment(order)?.reference && 'via Stripe'], ' och ')
  return ways ? `Betalt ${ways}` : 'Inget att betala'
}

export default async function ReceiptPage({ params }: ParamsOf<'id'>) {
  const viewer = await requireUser()
  const receipt = await findReceipt(viewer, firstOf((await params).id))
  if (!receipt) notFound()
  const { order, seller, terms } = receipt
  return (
    <Sheet
      title={`${order.isTest ? 'Testkvitto' : 'Kvitto'} ${order.number ?? ''}`}
      seller={seller}
      back={backToOrder(viewer, order)}
    >
      <TestOrderNotice order={order} />
      <Facts
        className="grid gap-5 sm:grid-cols-3"
        facts={{
          Köpare: buyerOf(order),
          Datum: dayOfSale(order),
          Betalning: paidWith(order),
        }}
      />
      <OrderContents order={order} />
      {order.card && order.lines[0]?.vatRate === 0 ? (
        <p>Presentkortet säljs utan moms. Eventuell moms redovisas när det används.</p>
      ) : (
        <VatTable lines={order.lines} />
      )}
      {order.payments.some(({ cardVatRate }) => cardVatRate) && (
        <p>Momsen på det som är betalt med ett enfunktionspresentkort redovisades redan när kortet såldes.</p>
      )}
      <div className="print:hidden">
        <Disclosure title="Köpvillkoren som gällde vid köpet">
          <Clauses clauses={terms} />
        </Disclosure>
      </div>
    </Sheet>
  )
}
