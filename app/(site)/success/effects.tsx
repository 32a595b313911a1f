'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { settlePayingOrder } from '@/components/cart/paying-order'
import type { Wanted } from '@/lib/cart/lines'

const LOOK_EVERY_MS = 5000

export function ClearBought({ orderId, bought }: { orderId: string; bought: Wanted[] }) {
  useEffect(() => settlePayingOrder(orderId, bought), [orderId, bought])
  return null
}

export function KeepLooking() {
  const router = useRouter()
  useEffect(() => {
    const timer = setInterval(() => router.refresh(), LOOK_EVERY_MS)
    return () => clearInterval(timer)
  }, [router])
  return null
}
