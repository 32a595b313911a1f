'use client'

import { useEffect } from 'react'
import { attempt } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { cancelPayment } from './actions'

/** Stripe sends no event when a customer turns back, so we close her payment page and free the stock. */
export function CancelledNotice({ orderId }: { orderId: string }) {
  useEffect(() => {
    void attempt(() => cancelPayment(orderId))
  }, [orderId])
  return <Notice className="mb-8">Du avbröt betalningen. Dina varor ligger kvar i varukorgen.</Notice>
}
