import { log } from '@/lib/log'
import { readEvent } from '@/lib/payments/events'
import { confirmPayment } from './confirm'

/** Gives the status to answer with. Stripe sends the event again after anything but 200. */
export async function receiveStripeEvent(body: Buffer, signature: string): Promise<200 | 400 | 500> {
  const event = readEvent(body, signature)
  if (!event) return 400
  try {
    if (event.subject === 'session') await confirmPayment(event.id)
    return 200
  } catch (error) {
    log.error('webhook.failed', error)
    return 500
  }
}
