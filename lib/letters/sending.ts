import { setTimeout as pause } from 'node:timers/promises'
import { deliverMail, LEASE, tryMail } from '@/lib/mail/deliver'
import { notLeased } from '@/lib/mail/meaning'
import { ORDINARY } from '@/lib/mail/priorities'
import type { Answer } from '@/lib/mail/resend'
import { db, transaction, type Tx } from '@/lib/plumbing/db'
import { fromNow, HOUR, SECOND } from '@/lib/plumbing/time'
import { roomToday, WAITING } from './allowance'
import { beginDueLetters } from './dispatch'
import { renderLetter } from './render'

const TIME_PER_RUN = 40 * SECOND
/** Resend takes two requests a second, and a login code must find one free. */
const PACE = 0.7 * SECOND

// A second try is safe for as long as Resend remembers the first, which is 24 hours. After that a copy in doubt is
// given up, so that nobody gets two. No new copy is begun while a few are in doubt, so an outage costs at most those.
const SAFE_TO_RETRY = 23 * HOUR
const MOST_IN_DOUBT = 3

const BEING_SENT = { ...WAITING, letter: { state: 'sending' } } as const

/** Other mail is due or on its way, another sender has a copy in hand, or Resend has asked us to wait. */
async function mustWait(tx: Tx): Promise<boolean> {
  const now = new Date()
  const reasons = [
    { ...ORDINARY, nextAttemptAt: { lte: now } },
    { nextAttemptAt: { not: null }, leasedUntil: { gt: now } },
    { nextAttemptAt: { gt: now }, slowdowns: { gt: 0 } },
  ]
  return (await tx.mail.count({ where: { OR: reasons } })) > 0
}

/** Gives the copy with its address, and with the doubt that it had before. */
function claimCopy() {
  return transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('letters'))`
    if (await mustWait(tx)) return null
    const inDoubt = { inDoubtSince: { gt: fromNow(-SAFE_TO_RETRY) } }
    const mayBegin =
      (await roomToday(tx)) > 0 && (await tx.mail.count({ where: { ...BEING_SENT, ...inDoubt } })) < MOST_IN_DOUBT
    const copy = await tx.mail.findFirst({
      where: {
        ...BEING_SENT,
        nextAttemptAt: { lte: new Date() },
        subscriber: { isNot: null },
        OR: mayBegin ? [inDoubt, { inDoubtSince: null }] : [inDoubt],
      },
      orderBy: [{ inDoubtSince: { sort: 'asc', nulls: 'last' } }, { letterId: 'asc' }, { subscriberId: 'asc' }],
      include: { letter: true, subscriber: true },
    })
    if (!copy?.letter || !copy.subscriber) return null
    const { letter, subscriber, inDoubtSince } = copy
    const now = new Date()
    // It is in doubt from before the try, in case we die in the middle of it.
    const data = { to: subscriber.email, subject: letter.subject, createdAt: now, leasedUntil: fromNow(LEASE) }
    const { count } = await tx.mail.updateMany({
      where: { id: copy.id },
      data: { ...data, inDoubtSince: inDoubtSince ?? now },
    })
    return count > 0 ? { ...copy, ...data, letter, subscriber } : null
  })
}

const isDefiniteNo = ({ outcome, error }: Answer) =>
  outcome === 'too_fast' || outcome === 'refused' || error === 'invalid_api_key' || error === 'unverified_domain'

/** False when there is nothing to send just now, or no use in going on. */
async function sendNextCopy(): Promise<boolean> {
  const copy = await claimCopy()
  if (!copy) return false
  const answer = await tryMail({ ...copy, ...(await renderLetter(copy.letter, copy.subscriber.token)) })
  if (answer && isDefiniteNo(answer))
    await db().mail.updateMany({ where: { id: copy.id }, data: { inDoubtSince: copy.inDoubtSince } })
  return !answer || answer.outcome === 'sent' || answer.outcome === 'refused'
}

async function finishLetters(): Promise<void> {
  const tooOld = { inDoubtSince: { lte: fromNow(-SAFE_TO_RETRY) } }
  await db().mail.updateMany({ where: { ...WAITING, ...tooOld, ...notLeased() }, data: { nextAttemptAt: null } })
  const hasNoneLeft = { none: { ...WAITING, subscriber: { isNot: null } } }
  await db().letter.updateMany({ where: { state: 'sending', mails: hasNoneLeft }, data: { state: 'sent' } })
}

/** Sends copies until the deadline or the day's limit, and lets all other mail go first. Safe to run twice at once. */
export async function sendLetters(deadline = fromNow(TIME_PER_RUN), pace = PACE): Promise<void> {
  await beginDueLetters()
  if (!(await db().letter.count({ where: { state: 'sending' } }))) return
  while (new Date() < deadline) {
    await deliverMail(deadline)
    if (!(await sendNextCopy())) break
    await pause(pace)
  }
  await finishLetters()
}
