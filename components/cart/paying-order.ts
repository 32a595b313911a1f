import { recall, remember } from '@/components/ui/local-storage'
import type { Wanted } from '@/lib/cart/lines'
import { takeFromCart } from './cart-store'

const KEY = 'paying'

const ROUTINE_KEY = 'routine'

/** The routine that filled the cart, so that the owner can see which routines lead to orders. */
export const rememberRoutine = (key: string): boolean => remember(ROUTINE_KEY, key)
export const recallRoutine = (): string => recall(ROUTINE_KEY)?.slice(0, 64) ?? ''

const ordersUnderWay = () => recall(KEY)?.split(' ') ?? []

export function rememberPayingOrder(orderId: string): void {
  remember(KEY, [...ordersUnderWay().slice(-4), orderId].join(' '))
}

/** Takes an order's goods out of the cart that it was made from, once. What was added since then stays. */
export function settlePayingOrder(orderId: string, bought: Wanted[]): void {
  if (!ordersUnderWay().includes(orderId)) return
  remember(
    KEY,
    ordersUnderWay()
      .filter((id) => id !== orderId)
      .join(' ') || null,
  )
  remember(ROUTINE_KEY, null)
  takeFromCart(bought)
}
