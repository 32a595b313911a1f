/** Units at one price. The price is null while it is unknown. */
export type Lot = { quantity: number; costOre: number | null }

/**
 * What `quantity` units in stock consist of, oldest first, with neighbours of one price joined. The first in were the
 * first out, so those that are left came last.
 * @param lots What has come in, oldest first. Those that are used up may be left out.
 * @param spareOre The price of units that no lot accounts for, such as a return of something sold before the ledger.
 */
export function lotsLeft(lots: Lot[], quantity: number, spareOre: number | null): Lot[] {
  const left: Lot[] = []
  let unplaced = quantity
  for (const { quantity: size, costOre } of [{ quantity: Infinity, costOre: spareOre }, ...lots].reverse()) {
    if (unplaced <= 0) break
    const taken = Math.min(size, unplaced)
    unplaced -= taken
    if (left[0]?.costOre === costOre) left[0].quantity += taken
    else left.unshift({ quantity: taken, costOre })
  }
  return left
}
