import type { Tx } from '@/lib/db'
import type { Order, OrderLine } from '@/lib/db/types'

export const ORDER_LINES = { lines: { orderBy: { id: 'asc' } } } as const

export type OrderWithLines = Order & { lines: OrderLine[] }

/** Every change to an order starts here, so that changes to one order happen one at a time. */
export async function lockOrder(tx: Tx, id: string): Promise<OrderWithLines> {
  await tx.$queryRaw`SELECT id FROM "Order" WHERE id = ${id} FOR NO KEY UPDATE`
  return tx.order.findUniqueOrThrow({ where: { id }, include: ORDER_LINES })
}

export async function addHistory(tx: Tx, orderId: string, text: string): Promise<void> {
  await tx.orderEvent.create({ data: { orderId, text } })
}
