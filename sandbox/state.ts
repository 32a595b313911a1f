import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import type { Fault } from './faults'
import { recordHistory } from './stripe/ledger'

export type Session = {
  id: string
  object: 'checkout.session'
  livemode: boolean
  status: 'open' | 'complete' | 'expired'
  payment_status: 'unpaid' | 'paid' | 'no_payment_required'
  amount_total: number
  currency: string
  client_reference_id: string | null
  customer_email: string | null
  customer_details: { email: string | null; phone: string | null } | null
  collected_information: {
    individual_name: string | null
    shipping_details: { name: string; address: Record<string, string | null> } | null
  } | null
  payment_intent: string | null
  expires_at: number
  success_url: string
  cancel_url: string
  url: string | null
  /** For the payment page. Stripe has no such field. */
  page: { rows: { label: string; amount: number }[]; asksAddress: boolean; asksName?: boolean; swishReference?: string }
}

export type PaymentIntent = {
  id: string
  livemode: boolean
  /** Card unless it is given. Stripe tells this on the charge. */
  method?: 'card' | 'swish' | 'klarna'
  created?: number
  status: 'succeeded' | 'processing' | 'requires_payment_method'
  amount: number
  currency: string
}

export type Refund = {
  id: string
  object: 'refund'
  status: 'succeeded' | 'pending' | 'failed'
  pending_reason?: string
  failure_reason?: string
  amount: number
  payment_intent: string
  metadata: Record<string, string>
  created: number
}

export type Dispute = { id: string; object: 'dispute'; status: string; amount: number; payment_intent: string }

export type BalanceTransaction = {
  id: string
  type: string
  reporting_category: string
  amount: number
  fee: number
  currency: string
  created: number
  available_on: number
  source: { id: string; object: string; payment_intent?: string } | null
  /** Stripe shows neither of these two. `payout` is the automatic payout that took it along. */
  livemode: boolean
  payout?: string
}

export type Payout = {
  id: string
  object: 'payout'
  livemode: boolean
  amount: number
  automatic: boolean
  status: 'pending' | 'paid' | 'failed' | 'canceled'
}

export type StripeEvent = {
  id: string
  object: 'event'
  livemode: boolean
  type: string
  data: { object: { id: string } }
}

export type StripeEndpoint = {
  id: string
  url: string
  secret: string
  status: 'enabled' | 'disabled'
  enabled_events: string[]
  /** Missing on one that a test has put in the Dashboard, which serves both modes. */
  livemode?: boolean
  /** Gets thin events in place of snapshots. */
  thin?: boolean
}

export type ResendEndpoint = { id: string; endpoint: string; events: string[]; status: string; signing_secret: string }
export type CaughtMail = {
  id: string
  to: string
  replyTo?: string
  subject: string
  text: string
  html: string
  headers?: Record<string, string>
}

export const emptyState = () => ({
  sessions: {} as Record<string, Session>,
  intents: {} as Record<string, PaymentIntent>,
  coupons: {} as Record<string, { name?: string; amount_off: number; redemptionsLeft: number }>,
  refunds: {} as Record<string, Refund>,
  disputes: {} as Record<string, Dispute>,
  balanceTransactions: [] as BalanceTransaction[],
  payouts: {} as Record<string, Payout>,
  /** Null while payouts are manual. `next` is in seconds. */
  payoutSchedule: null as { next: number; everyDays: number } | null,
  events: [] as StripeEvent[],
  mails: [] as CaughtMail[],
  stripeEndpoints: [] as StripeEndpoint[],
  resendEndpoints: [] as ResendEndpoint[],
  /** By idempotency key: a digest of the request, and the answer that it got. */
  answers: {} as Record<string, { request: string; body: string; status?: number }>,
})

export type State = ReturnType<typeof emptyState>

export const normalBehaviour = () => ({
  faults: [] as Fault[],
  webhooks: 'deliver' as 'deliver' | 'withhold' | 'repeat',
  refunds: 'succeeded' as Refund['status'],
})

export type SandboxOptions = {
  port: number
  webhookUrl: string
  /**
   * The account has a Stripe key for each mode, which differ in `_live_` and `_test_` alone. With a webhook's secret,
   * that webhook is set up from the start.
   */
  keys: { stripe: string; webhook?: string; resend: string; resendWebhook?: string }
  /** Where state survives a restart. */
  stateFile?: string
}

export type Sandbox = SandboxOptions & {
  url: string
  state: State
  behaviour: ReturnType<typeof normalBehaviour>
  blobs: Map<string, Buffer>
}

/** Payments that were saved before the sandbox had modes are live, and those from before it had a balance get one. */
export function completeState(saved: Partial<State>): State {
  const state = { ...emptyState(), ...saved }
  const objects: { livemode?: boolean }[] = [
    ...Object.values(state.sessions),
    ...Object.values(state.intents),
    ...state.events,
  ]
  for (const object of objects) object.livemode ??= true
  if (!saved.balanceTransactions) recordHistory(state)
  return state
}

export const loadState = (file: string | undefined): State =>
  completeState(file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as State) : {})

export function saveState({ stateFile, state }: Sandbox): void {
  if (!stateFile) return
  writeFileSync(`${stateFile}.new`, JSON.stringify(state))
  renameSync(`${stateFile}.new`, stateFile)
}
