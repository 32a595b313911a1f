import { KEPT_DAYS } from '@/lib/legal/retention'
import { dropMail, queueMail } from '@/lib/mail/outbox'
import { db, transaction, type Tx } from '@/lib/plumbing/db'
import { throttle } from '@/lib/plumbing/forms/throttle'
import { Refusal } from '@/lib/plumbing/refusal'
import { DAY } from '@/lib/plumbing/time'
import { newToken } from '@/lib/plumbing/tokens'
import { forgetLeaving, markAsLeft } from './former-subscribers'

export const CONSENT_TEXT = 'Jag vill få salongens nyhetsbrev med e-post och kan avsluta det när jag vill.'
export const CONFIRM_LINK_UNKNOWN =
  'Länken är ofullständig eller gäller inte längre. Anmäl dig gärna igen på startsidan.'
export const UNSUBSCRIBE_LINK_UNKNOWN =
  'Vi känner inte igen länken, så ingenting har ändrats. Den kan vara ofullständig eller redan använd. Får du fler brev, så hör av dig till oss.'

export const unsubscribePath = (token: string): string => `/nyhetsbrev/avsluta/${token}`

/** Where a mail program posts when she presses its own button. */
export const oneClickPath = (token: string): string => `/api/newsletter/leave/${token}`

const topicOf = (subscriberId: number) => `newsletter:${subscriberId}`

type Consent = { consentText: string; consentedAt: Date }

/** Records the consent and mails a link to confirm it, unless she is on the list or the time for that has passed. */
export async function askToConfirm(tx: Tx, email: string, consent: Consent): Promise<void> {
  const expiresAt = new Date(+consent.consentedAt + KEPT_DAYS.unconfirmedSubscribers * DAY)
  if (expiresAt < new Date()) return
  await tx.subscriber.createMany({ data: { email, token: newToken(), ...consent }, skipDuplicates: true })
  const [waiting] = await tx.subscriber.updateManyAndReturn({ where: { email, confirmedAt: null }, data: consent })
  if (!waiting) return
  await queueMail(tx, 'other', {
    to: email,
    topic: topicOf(waiting.id),
    expiresAt,
    subject: 'Bekräfta din prenumeration',
    heading: 'Vill du ha vårt nyhetsbrev?',
    blocks: [
      { text: 'Bekräfta att adressen är din, så är du med från nästa brev.' },
      { button: 'Bekräfta prenumerationen', path: `/nyhetsbrev/bekrafta/${waiting.token}` },
      { text: 'Var det inte du som anmälde dig? Då behöver du inte göra något.', small: true },
      { link: 'Avsluta prenumerationen', path: unsubscribePath(waiting.token) },
    ],
  })
}

/** For the public form. The caller learns nothing about who is on the list. */
export async function subscribe(email: string): Promise<void> {
  await throttle(
    'mailToAddress',
    `newsletter ${email}`,
    'Adressen har redan anmälts flera gånger, så vi mejlar inte nu.',
  )
  await transaction((tx) => askToConfirm(tx, email, { consentText: CONSENT_TEXT, consentedAt: new Date() }))
}

export const isSubscriber = async (email: string, tx: Tx = db()): Promise<boolean> =>
  (await tx.subscriber.count({ where: { email, confirmedAt: { not: null } } })) > 0

export const isSubscriberToken = async (token: string): Promise<boolean> =>
  (await db().subscriber.count({ where: { token } })) > 0

export function confirmSubscription(token: string): Promise<void> {
  return transaction(async (tx) => {
    await tx.subscriber.updateMany({ where: { token, confirmedAt: null }, data: { confirmedAt: new Date() } })
    const subscriber = await tx.subscriber.findUnique({ where: { token } })
    if (!subscriber) throw new Refusal(CONFIRM_LINK_UNKNOWN)
    await forgetLeaving(tx, subscriber.email)
    await dropMail(tx, { topic: topicOf(subscriber.id) })
  })
}

type Confirmed = Consent & { email: string; confirmedAt: Date; source: string }

/** For those who agreed elsewhere. Nobody is mailed, and one who has yet to confirm here no longer has to. */
export async function addConfirmed(tx: Tx, subscribers: Confirmed[]): Promise<void> {
  const emails = subscribers.map(({ email }) => email)
  const waiting = await tx.subscriber.findMany({ where: { email: { in: emails }, confirmedAt: null } })
  const isNew = ({ email }: Confirmed) => !waiting.some((other) => other.email === email)
  const data = subscribers.filter(isNew).map((subscriber) => ({ ...subscriber, token: newToken() }))
  await tx.subscriber.createMany({ data, skipDuplicates: true })
  for (const { id, email } of waiting) {
    const consent = subscribers[emails.indexOf(email)] ?? {}
    await tx.subscriber.updateMany({ where: { id, confirmedAt: null }, data: consent })
    await dropMail(tx, { topic: topicOf(id) })
  }
}

/** The one way off the list, which takes unsent mail with it and keeps imports from undoing it. False when there was no such entry. */
export async function removeSubscription(
  tx: Tx,
  where: { id: number } | { email: string } | { token: string },
): Promise<boolean> {
  const subscriber = await tx.subscriber.findUnique({ where })
  if (!subscriber) return false
  // A letter that begins just now either has her copy made before this, or none.
  await tx.$executeRaw`SELECT FROM "Subscriber" WHERE id = ${subscriber.id} FOR UPDATE`
  await dropMail(tx, { subscriberId: subscriber.id })
  await tx.subscriber.deleteMany({ where: { id: subscriber.id } })
  await markAsLeft(tx, subscriber.email)
  await dropMail(tx, { topic: topicOf(subscriber.id) })
  return true
}

export async function unsubscribe(token: string): Promise<void> {
  if (!(await transaction((tx) => removeSubscription(tx, { token })))) throw new Refusal(UNSUBSCRIBE_LINK_UNKNOWN)
}

/** A confirmed subscription follows her to a new address, with the token that her earlier letters hold. */
export async function moveSubscription(tx: Tx, from: string, to: string): Promise<void> {
  if ((await isSubscriber(from, tx)) && !(await isSubscriber(to, tx))) {
    await removeSubscription(tx, { email: to })
    await tx.subscriber.updateMany({ where: { email: from }, data: { email: to } })
    await markAsLeft(tx, from)
    await forgetLeaving(tx, to)
  } else {
    await removeSubscription(tx, { email: from })
  }
}
