import { formatPrice, sum } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'

export const MAX_QUANTITY = 99
export const MAX_LINES = 60

/** A product's page tells up to this many exactly. A trigger has the same figure. */
export const FEW_LEFT = 3

/** Cached pages say no more about stock than they show, so that most sales change none of them. */
export const shownStock = (available: number, exactUpTo = 0): number =>
  available > exactUpTo ? MAX_QUANTITY : available

export type Wanted = { variantId: number; quantity: number }

/** What the shop says about one size just now. */
export type Offer = {
  variantId: number
  productId: number
  name: string
  size: string
  /** What `size` is, such as Nyans, unless it is a size. */
  sizeLabel?: string
  priceOre: number
  vatRate: number
  available: number
  picture: string | null
}

export type CartLine = Offer & { quantity: number }

export const countItems = (lines: Wanted[]): number => sum(lines.map((line) => line.quantity))

export const cartTotal = (lines: CartLine[]): number => sum(lines.map((line) => line.priceOre * line.quantity))

export const nameWithSize = ({ name, size }: { name: string; size: string }): string => joinPresent([name, size])

export const shortageText = ({
  name,
  size,
  sizeLabel = 'Storlek',
}: Pick<Offer, 'name' | 'size' | 'sizeLabel'>): string =>
  `Otillräcklig lagerstatus för produkt: ${joinPresent([name, size], `, ${sizeLabel.toLowerCase()}: `)}.`

export const sharesSize = (lines: Wanted[], variantIds: number[]): boolean =>
  lines.some((line) => variantIds.includes(line.variantId))

/** One line per size. */
export function mergeLines<Line extends Wanted>(lines: Line[]): Line[] {
  const merged = new Map<number, Line>()
  for (const line of lines) {
    merged.set(line.variantId, { ...line, quantity: line.quantity + (merged.get(line.variantId)?.quantity ?? 0) })
  }
  return [...merged.values()]
}

/** Why `quantity` more of this size do not fit in the cart, or null when they do. */
export function whyNotAdd(lines: CartLine[], offer: Offer, quantity: number): string | null {
  const inCart = lines.find((line) => line.variantId === offer.variantId)?.quantity ?? 0
  const limit = Math.min(offer.available, MAX_QUANTITY)
  if (inCart + quantity > limit) {
    const size = offer.size && ` (${offer.sizeLabel ?? 'Storlek'}: ${offer.size})`
    const units = limit === 1 ? '1 enhet finns tillgänglig' : `${limit} enheter finns tillgängliga`
    return `Förlåt, endast ${units} för ${offer.name}${size}`
  }
  return inCart === 0 && lines.length >= MAX_LINES ? `Varukorgen rymmer högst ${MAX_LINES} olika varor.` : null
}

export function subtract(lines: CartLine[], taken: Wanted[]): CartLine[] {
  return lines
    .map((line) => ({
      ...line,
      quantity: line.quantity - countItems(taken.filter((entry) => entry.variantId === line.variantId)),
    }))
    .filter((line) => line.quantity > 0)
}

/**
 * Brings the lines that were `asked` about up to date, and says what changed. A line that is short of stock is kept:
 * the stock may only be held by another checkout, and what to drop is the customer's choice.
 */
export function reprice(lines: CartLine[], asked: number[], offers: Offer[]): { lines: CartLine[]; notices: string[] } {
  const notices: string[] = []
  const current = lines.flatMap((line) => {
    if (!asked.includes(line.variantId)) return [line]
    const offer = offers.find(({ variantId }) => variantId === line.variantId)
    if (!offer) {
      notices.push(`${nameWithSize(line)} säljs inte längre och har tagits bort ur varukorgen.`)
      return []
    }
    if (offer.priceOre !== line.priceOre) {
      const change = `från ${formatPrice(line.priceOre)} till ${formatPrice(offer.priceOre)}`
      notices.push(`Priset på ${nameWithSize(offer)} har ändrats ${change}.`)
    }
    return [{ ...offer, quantity: line.quantity }]
  })
  return { lines: current, notices }
}
