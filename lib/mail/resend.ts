import { setTimeout as pause } from 'node:timers/promises'
import { Resend, type ErrorResponse, type RequestOptions, type WebhookEvent } from 'resend'
import type { Mail, MailSetback } from '@/lib/plumbing/db/types'
import { env } from '@/lib/plumbing/env'
import { SECOND } from '@/lib/plumbing/time'
import type { WebhookAdapter } from '@/lib/plumbing/services/webhooks'

export type Answer = {
  outcome: 'sent' | 'too_fast' | 'refused' | 'unavailable'
  /** Resend's id for a mail that is sent. */
  reference?: string
  error?: string
  /** How long Resend asks us to wait, in milliseconds. */
  retryAfter?: number
}

/** Its message is the name of the reason. */
export class ResendError extends Error {}

const resend = () => new Resend(env().RESEND_API_KEY, { baseUrl: env().RESEND_BASE_URL })

const inTime = () => ({ signal: AbortSignal.timeout(10 * SECOND) })

/** Resend has one name for a wrong key, an unverified domain and a wrong field. */
function reasonOf({ name, statusCode, message }: ErrorResponse): string {
  if (name === 'missing_api_key' || /API key is invalid/i.test(message)) return 'invalid_api_key'
  return name === 'validation_error' && statusCode === 403 ? 'unverified_domain' : name
}

type Reply<Data> = { data: Data | null; error: ErrorResponse | null }

/** For calls that manage the account. A few of them in a row are enough to meet Resend's limit for one second. */
async function answerTo<Data>(call: (options: RequestOptions) => Promise<Reply<Data>>, triesLeft = 3): Promise<Data> {
  const { data, error } = await call(inTime()).catch(() => ({ data: null, error: null }))
  if (data) return data
  if (error?.name !== 'rate_limit_exceeded' || triesLeft === 1)
    throw new ResendError(error ? reasonOf(error) : 'timeout')
  await pause(SECOND)
  return answerTo(call, triesLeft - 1)
}

export type Outgoing = Mail & { headers?: Record<string, string> }

/** The mail's id is its idempotency key, so a second try after a lost answer sends nothing. */
export async function sendMail(mail: Outgoing, senderName: string): Promise<Answer> {
  const { id, to, subject, text, html } = mail
  const from = `"${senderName.replace(/["\\<>\p{Cc}]/gu, '')}" <${env().MAIL_FROM}>`
  const reply = await resend()
    .emails.send(
      { from, to, subject, text, html, headers: mail.headers, replyTo: mail.replyTo ?? undefined },
      { idempotencyKey: id, ...inTime() },
    )
    .catch(() => null)
  if (!reply) return { outcome: 'unavailable', error: 'timeout' }

  const { data, error, headers } = reply
  // The key is known with another body when a name or a price changed between two tries: the first one went through.
  if (!error || error.name === 'invalid_idempotent_request') return { outcome: 'sent', reference: data?.id }
  const reason = reasonOf(error)
  if (error.statusCode === 429) {
    return { outcome: 'too_fast', error: reason, retryAfter: (Number(headers?.['retry-after']) || 0) * SECOND }
  }
  const isBadField = (error.statusCode === 400 || error.statusCode === 422) && reason !== 'invalid_api_key'
  return { outcome: isBadField ? 'refused' : 'unavailable', error: reason }
}

export async function listDomains(): Promise<{ name: string; status: string }[]> {
  return (await answerTo((options) => resend().domains.list({ limit: 100 }, options))).data
}

const SETBACKS: Partial<Record<WebhookEvent, MailSetback>> = {
  'email.bounced': 'bounced',
  'email.complained': 'complained',
  'email.failed': 'failed',
  'email.suppressed': 'suppressed',
}

const EVENTS = Object.keys(SETBACKS) as WebhookEvent[]

/** @property passing The address may well work later, as when its mailbox is full. */
export type MailReport = { reference: string; setback: MailSetback; at: Date; passing: boolean }

/** Null for an event that we have no use for. */
export function readMailReport(body: Buffer, headers: Headers, webhookSecret: string): MailReport | null | 'forged' {
  const header = (name: string) => headers.get(`svix-${name}`) ?? ''
  try {
    const signed = { id: header('id'), timestamp: header('timestamp'), signature: header('signature') }
    const { type, data, created_at } = resend().webhooks.verify({
      payload: String(body),
      headers: signed,
      webhookSecret,
    })
    const setback = SETBACKS[type]
    if (!setback || !('email_id' in data)) return null
    const passing = setback === 'failed' || ('bounce' in data && /transient|temporary/i.test(data.bounce.type))
    return { reference: data.email_id, setback, at: new Date(created_at), passing }
  } catch {
    return 'forged'
  }
}

export const resendWebhooks: WebhookAdapter = {
  name: 'Resend',
  subject: 'resendWebhook',
  service: () => 'resend',
  path: '/api/resend/webhook',
  events: EVENTS,
  setting: () => env().RESEND_WEBHOOK_SECRET,
  settingName: 'RESEND_WEBHOOK_SECRET',

  async list() {
    const { data } = await answerTo((options) => resend().webhooks.list({ limit: 100 }, options))
    return data.map(({ id, endpoint, status, events }) => ({
      id,
      url: endpoint,
      enabled: status === 'enabled',
      events: events ?? [],
    }))
  },

  async create(endpoint) {
    const { id, signing_secret } = await answerTo((options) =>
      resend().webhooks.create({ endpoint, events: EVENTS }, options),
    )
    return { id, secret: signing_secret }
  },

  async update(id, events) {
    await answerTo((options) =>
      resend().webhooks.update(id, { events: events as WebhookEvent[], status: 'enabled' }, options),
    )
  },

  async remove(id) {
    await answerTo((options) => resend().webhooks.remove(id, options))
  },
}
