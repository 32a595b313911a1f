import { recall, remember } from '@/components/ui/local-storage'
import type { Wanted } from '@/lib/cart/lines'
import { takeFromCart } from './cart-store'

const KEY = 'paying'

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
  takeFromCart(bought)
}
