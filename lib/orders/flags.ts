// What the lists and the dashboard ask about an order is stored on it, so that they can ask by an index.
import { holdForBuyBack } from '@/lib/gift-cards/refunding'
import { workThrough } from '@/lib/plumbing/backlog'
import { db, transaction, type Tx } from '@/lib/plumbing/db'
import { awaitingBuyBackOre, orderBalance } from './balance'
import { ownerTasks } from './owner-tasks'
import { lockOrder } from './record'

/** Ends every change to a paid order. */
export async function updateFlags(tx: Tx, id: string): Promise<void> {
  const order = await lockOrder(tx, id)
  if (order.card && order.checkoutState === 'paid') {
    await holdForBuyBack(tx, { cardId: order.card.id, orderId: id }, awaitingBuyBackOre(order))
  }
  const needsOwner = ownerTasks(order).length > 0
  const { toSend, replacement, goods } = orderBalance(order)
  for (const { line, kept } of goods) {
    const undone = { undoneQuantity: line.quantity - kept.quantity, undoneOre: line.amountOre - kept.amountOre }
    if (undone.undoneQuantity === line.undoneQuantity && undone.undoneOre === line.undoneOre) continue
    await tx.orderLine.update({ where: { id: line.id }, data: undone })
  }
  const nothingToSend = toSend.length === 0
  const replacementDue = replacement && !replacement.stop ? replacement.status : null
  await tx.order.update({ where: { id }, data: { needsOwner, nothingToSend, replacementDue, flagsOutdated: false } })
}

export async function updateOutdatedFlags(deadline?: Date): Promise<void> {
  const outdated = await db().order.findMany({
    where: { flagsOutdated: true },
    select: { id: true },
    orderBy: { createdAt: 'desc' },
    take: 200,
  })
  await workThrough(outdated, { deadline }, ({ id }) => transaction((tx) => updateFlags(tx, id)))
}
