import { nextNumber, type Tx } from '@/lib/db'
import { queueConfirmationMails } from './mails'
import { addHistory, ORDER_LINES, type OrderWithLines } from './record'

/** Makes an order of a checkout whose money has come and whose stock is taken. */
export async function completeOrder(tx: Tx, id: string): Promise<OrderWithLines> {
  const order = await tx.order.update({
    where: { id },
    data: { payment: 'paid', number: await nextNumber(tx, 'order') },
    include: ORDER_LINES,
  })
  await addHistory(tx, id, 'Ordern betalades och bekräftades.')
  await queueConfirmationMails(tx, order)
  return order
}
