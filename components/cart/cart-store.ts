import { recall, remember } from '@/components/ui/local-storage'
import { createStore } from '@/components/ui/store'
import { mergeLines, reprice, subtract, whyNotAdd, type CartLine, type Offer, type Wanted } from '@/lib/cart/lines'
import { CART_KEY, parseCart, serializeCart } from '@/lib/cart/stored-cart'

/** Null until the browser has read its storage. */
const cart = createStore<CartLine[] | null>(null)
const notices = createStore<string[]>([])

export const useCart = cart.useValue
export const useCartNotices = notices.useValue
export const dismissCartNotices = (): void => notices.set([])

let storageWorks = true

// Storage is read before each change, so that two tabs never overwrite each other.
const currentLines = (): CartLine[] => (storageWorks ? parseCart(recall(CART_KEY)) : (cart.get() ?? []))

function save(lines: CartLine[]): void {
  storageWorks = remember(CART_KEY, serializeCart(lines))
  cart.set(lines)
}

/** Loads the cart and follows other tabs' changes to it. Gives the function that stops following. */
export function followStoredCart(): () => void {
  const load = () => cart.set(currentLines())
  load()
  addEventListener('storage', load)
  addEventListener('pageshow', load)
  return () => {
    removeEventListener('storage', load)
    removeEventListener('pageshow', load)
  }
}

/** Gives the reason when the units do not fit. */
export function addToCart(offer: Offer, quantity: number): string | null {
  const lines = currentLines()
  const refusal = whyNotAdd(lines, offer, quantity)
  if (!refusal) save(mergeLines([...lines, { ...offer, quantity }]))
  return refusal
}

export const takeFromCart = (taken: Wanted[]): void => save(subtract(currentLines(), taken))

/** Asks the server for today's prices and stock. With no answer the cart stays as it is: checkout prices it anyway. */
export async function refreshCart(): Promise<void> {
  const asked = currentLines().map((line) => line.variantId)
  if (asked.length === 0) return
  const response = await fetch('/api/cart', { method: 'POST', body: JSON.stringify(asked) }).catch(() => null)
  const offers = response?.ok ? ((await response.json().catch(() => null)) as Offer[] | null) : null
  if (!offers) return
  const repriced = reprice(currentLines(), asked, offers)
  save(repriced.lines)
  if (repriced.notices.length > 0) notices.set([...notices.get(), ...repriced.notices])
}
