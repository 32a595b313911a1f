import Stripe from 'stripe'
import { newId } from '../http'
import type { Sandbox, StripeEvent } from '../state'

const RETRY_DELAYS = [1000, 3000, 10_000, 30_000]

/** Gives the app's status, or 0 when it did not answer. */
export async function deliver(sandbox: Sandbox, event: StripeEvent): Promise<number> {
  const payload = JSON.stringify(event)
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: sandbox.keys.webhook })
  const request = { method: 'POST', body: payload, headers: { 'stripe-signature': signature } }
  return fetch(sandbox.webhookUrl, request).then(
    (response) => response.status,
    () => 0,
  )
}

async function deliverWithRetries(sandbox: Sandbox, event: StripeEvent, attempt = 0): Promise<void> {
  if (sandbox.behaviour.webhooks === 'withhold' || (await deliver(sandbox, event)) === 200) return
  const delay = RETRY_DELAYS[attempt]
  if (delay) setTimeout(() => void deliverWithRetries(sandbox, event, attempt + 1), delay).unref()
}

export function emit(sandbox: Sandbox, type: string, object: { id: string }): void {
  const event: StripeEvent = { id: newId('evt'), object: 'event', type, data: { object: structuredClone(object) } }
  sandbox.state.events.push(event)
  void deliverWithRetries(sandbox, event)
  if (sandbox.behaviour.webhooks === 'repeat') void deliverWithRetries(sandbox, event)
}
