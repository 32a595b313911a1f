// Purchase prices, without VAT. A size has today's, and each lot keeps the one that it came at.
import { editTransaction, transaction, type Tx } from '@/lib/plumbing/db'
import type { Prisma } from '@/lib/plumbing/db/generated/client'
import { GONE } from '@/lib/plumbing/db/save-record'
import type { StockReason } from '@/lib/plumbing/db/types'
import { Refusal } from '@/lib/plumbing/refusal'
import { lockVariants } from './ledger'

const LOT_REASONS: StockReason[] = ['delivery', 'count']

/** The ledger rows that bring in new goods. Their triggers, their index and the stock's worth have the same rule. */
export const LOTS = {
  change: { gt: 0 },
  undoesId: null,
  undoneBy: null,
  reason: { in: LOT_REASONS },
} satisfies Prisma.StockMovementWhereInput

export async function priceLot(tx: Tx, movementId: number, costOre: number): Promise<void> {
  await tx.lotCost.upsert({ where: { movementId }, create: { movementId, costOre }, update: { costOre } })
}

export function correctLotCost(movementId: number, costOre: number): Promise<void> {
  return transaction(async (tx) => {
    const lot = await tx.stockMovement.findFirst({ where: { id: movementId, ...LOTS } })
    if (!lot) throw new Refusal('Den här raden har inget inköpspris att ändra. Ladda om sidan.')
    await lockVariants(tx, [lot.variantId])
    await priceLot(tx, movementId, costOre)
  })
}

/** @property correctsLots The old price was a mistake, so the lots that got it get the new one. */
export type NewCost = { costOre: number | null; correctsLots?: boolean }

/** For a size that the caller has locked. */
export async function writeCost(tx: Tx, variantId: number, { costOre, correctsLots }: NewCost): Promise<void> {
  const old = await tx.variant.findUniqueOrThrow({ where: { id: variantId }, select: { costOre: true } })
  if (costOre === old.costOre) return
  await tx.variant.update({ where: { id: variantId }, data: { costOre } })
  if (!correctsLots || old.costOre === null) return
  const where = { costOre: old.costOre, movement: { variantId } }
  await (costOre === null ? tx.lotCost.deleteMany({ where }) : tx.lotCost.updateMany({ where, data: { costOre } }))
}

export function saveCost(variantId: number, cost: NewCost): Promise<void> {
  return editTransaction(async (tx) => {
    await lockVariants(tx, [variantId])
    // A product form that is open in another tab must not put the old price back unnoticed.
    const { count } = await tx.product.updateMany({
      where: { variants: { some: { id: variantId } } },
      data: { version: { increment: 1 } },
    })
    if (count === 0) throw new Refusal(GONE)
    await writeCost(tx, variantId, cost)
  })
}
