'use client'

import { useEffect } from 'react'
import { settlePayingOrder } from '@/components/cart/paying-order'
import type { Wanted } from '@/lib/cart/lines'

export function ClearBought({ orderId, bought }: { orderId: string; bought: Wanted[] }) {
  useEffect(() => settlePayingOrder(orderId, bought), [orderId, bought])
  return null
}
