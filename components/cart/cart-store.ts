import { recall, remember } from '@/components/ui/local-storage'
import { createStore } from '@/components/ui/store'
import { mergeLines, reprice, subtract, whyNotAdd, type CartLine, type Offer, type Wanted } from '@/lib/cart/lines'
import { CART_KEY, parseCart, serializeCart } from '@/lib/cart/stored-cart'
import { askShop } from './ask-shop'

/** Null until the browser has read its storage. */
const cart = createStore<CartLine[] | null>(null)
const notices = createStore<string[]>([])

export const useCart = cart.useValue
export const useCartNotices = notices.useValue
export const dismissCartNotices = (): void => notices.set([])
export const addCartNotices = (added: string[]): void => notices.set([...new Set([...notices.get(), ...added])])

let storageWorks = true

// Storage is read before each change, so that two tabs never overwrite each other.
export const currentLines = (): CartLine[] => (storageWorks ? parseCart(recall(CART_KEY)) : (cart.get() ?? []))

export function saveCart(lines: CartLine[]): void {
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

/** A cached page may say only that the size is in stock, which is enough for one. */
export const isFirstUnit = ({ variantId }: Offer, quantity: number): boolean =>
  quantity === 1 && !currentLines().some((line) => line.variantId === variantId)

/** With no answer it stays as it is, and the checkout has the last word. */
export async function withExactStock(offer: Offer): Promise<Offer> {
  const [current] = (await askShop<Offer[]>('/api/cart', [offer.variantId])) ?? []
  return { ...offer, available: current?.available ?? offer.available }
}

/** Gives the reason when the units do not fit. */
export function addToCart(offer: Offer, quantity: number): string | null {
  const lines = currentLines()
  const refusal = whyNotAdd(lines, offer, quantity)
  if (!refusal) saveCart(mergeLines([...lines, { ...offer, quantity }]))
  return refusal
}

export const takeFromCart = (taken: Wanted[]): void => saveCart(subtract(currentLines(), taken))

/** Asks the server for today's prices and stock. False with no answer, and the cart then stays as it is. */
export async function refreshCart(): Promise<boolean> {
  const asked = currentLines().map((line) => line.variantId)
  if (asked.length === 0) return true
  const offers = await askShop<Offer[]>('/api/cart', asked)
  if (!offers) return false
  const repriced = reprice(currentLines(), asked, offers)
  saveCart(repriced.lines)
  addCartNotices(repriced.notices)
  return true
}
