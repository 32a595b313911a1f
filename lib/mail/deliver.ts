import { setTimeout as pause } from 'node:timers/promises'
import { db, transaction } from '@/lib/plumbing/db'
import type { Mail } from '@/lib/plumbing/db/types'
import { log } from '@/lib/plumbing/log'
import { DAY, fromNow, HOUR, MINUTE, SECOND } from '@/lib/plumbing/time'
import { getSettings } from '@/lib/settings/store'
import { stillMeant } from './meaning'
import { PRIORITIES } from './priorities'
import { sendMail, type Answer, type Outgoing } from './resend'

/** If a sender dies with a mail in hand, another takes it after this long. */
export const LEASE = MINUTE

const TIME_PER_RUN = 40 * SECOND
const LONGEST_PAUSE_IN_A_RUN = 5 * SECOND

/**
 * Takes the most urgent mail that is due. None is while Resend has asked us to wait, since its limit is for the whole
 * account. A mail also waits for one on its topic that is being sent, so that the newer arrives last.
 */
async function claimMail(): Promise<Mail | undefined> {
  const now = new Date()
  const [mail] = await db().$queryRaw<Mail[]>`
    UPDATE "Mail" SET "leasedUntil" = ${fromNow(LEASE)}
    WHERE id = (
      SELECT id FROM "Mail" due
      WHERE priority < ${PRIORITIES.letter} AND "nextAttemptAt" <= ${now}
        AND ("leasedUntil" IS NULL OR "leasedUntil" <= ${now})
        AND NOT EXISTS (SELECT FROM "Mail" WHERE slowdowns > 0 AND "nextAttemptAt" > ${now})
        AND NOT EXISTS (SELECT FROM "Mail" WHERE topic = due.topic AND "leasedUntil" > ${now})
      ORDER BY priority, "createdAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`
  return mail
}

function waitAfter(mail: Mail, { outcome, retryAfter = 0 }: Answer): number {
  // This wait holds up all mail, so by our own choice it stays short.
  if (outcome === 'too_fast') {
    return Math.max(Math.min(DAY, retryAfter), Math.min(5 * MINUTE, SECOND * 2 ** mail.slowdowns))
  }
  return Math.min(HOUR, 30 * SECOND * 2 ** mail.attempts)
}

function changesAfter(mail: Mail, answer: Answer): Partial<Mail> {
  const failed = { attempts: mail.attempts + 1, slowdowns: 0 }
  switch (answer.outcome) {
    case 'sent':
      // A body can hold a secret link, and is of no use once sent.
      return { sentAt: new Date(), reference: answer.reference, nextAttemptAt: null, text: '', html: '' }
    case 'too_fast':
      return { slowdowns: mail.slowdowns + 1, nextAttemptAt: fromNow(waitAfter(mail, answer)) }
    case 'refused':
      return { ...failed, nextAttemptAt: null }
    case 'unavailable':
      return { ...failed, nextAttemptAt: fromNow(waitAfter(mail, answer)) }
  }
}

/** Makes one try at a mail that the caller has leased. Null when the mail had lost its meaning, and is dropped. */
export async function tryMail(mail: Outgoing): Promise<Answer | null> {
  const { id } = mail
  if ((await db().mail.count({ where: { id, ...stillMeant() } })) === 0) {
    await db().mail.deleteMany({ where: { id } })
    return null
  }
  const answer = await sendMail(mail, (await getSettings()).company.name)
  await transaction(async (tx) => {
    const data = { ...changesAfter(mail, answer), leasedUntil: null, lastError: answer.error ?? null }
    const isSent = answer.outcome === 'sent'
    // A letter is locked before its copies, as when it is stopped.
    if (isSent && mail.letterId) {
      await tx.letter.updateMany({
        where: { id: mail.letterId, mails: { some: { id, sentAt: null } } },
        data: { sent: { increment: 1 } },
      })
    }
    await tx.mail.updateMany({ where: { id, sentAt: null }, data })
    if (isSent) await tx.stockAlert.deleteMany({ where: { mailId: id } })
  })
  if (answer.outcome !== 'sent') log.info('mail.not_sent', { mail: id, reason: answer.error })
  return answer
}

/**
 * Sends what is due, and begins no mail after `deadline`. A mail that fails is tried again, at longer and longer
 * intervals, until it is sent, is refused or loses its meaning.
 */
export async function deliverMail(deadline = fromNow(TIME_PER_RUN)): Promise<void> {
  while (new Date() < deadline) {
    const mail = await claimMail()
    if (!mail) return
    const answer = await tryMail(mail)
    if (answer?.outcome !== 'too_fast') continue
    const wait = waitAfter(mail, answer)
    if (wait > LONGEST_PAUSE_IN_A_RUN || fromNow(wait) >= deadline) return
    await pause(wait)
  }
}
