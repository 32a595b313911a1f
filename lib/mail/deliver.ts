import { setTimeout as pause } from 'node:timers/promises'
import { db } from '@/lib/db'
import type { Mail } from '@/lib/db/types'
import { log } from '@/lib/log'
import { getSettings } from '@/lib/settings/store'
import { fromNow, HOUR, MINUTE, SECOND } from '@/lib/time'
import { sendMail } from './resend'

const LEASE = MINUTE
const TIME_PER_RUN = 40 * SECOND

/** Takes the most urgent mail that is due. If this process dies, the lease runs out and another takes it. */
async function claimMail(): Promise<Mail | undefined> {
  const [mail] = await db().$queryRaw<Mail[]>`
    UPDATE "Mail" SET "nextAttemptAt" = ${fromNow(LEASE)}
    WHERE id = (
      SELECT id FROM "Mail" WHERE "nextAttemptAt" <= ${new Date()}
      ORDER BY priority, "createdAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`
  return mail
}

const retryDelay = (attempts: number) => Math.min(HOUR, 30 * SECOND * 2 ** attempts)

/** Sends what is due. A mail that fails is tried again, at longer and longer intervals, until it is sent or refused. */
export async function deliverMail(): Promise<void> {
  const deadline = fromNow(TIME_PER_RUN)
  while (new Date() < deadline) {
    const mail = await claimMail()
    if (!mail) return
    const { outcome, error } = await sendMail(mail, (await getSettings()).company.name)
    const failed = { attempts: mail.attempts + 1, lastError: error }
    const data = {
      // A body can hold a secret link, and is of no use once sent.
      sent: { sentAt: new Date(), nextAttemptAt: null, lastError: null, text: '', html: '' },
      too_fast: { nextAttemptAt: new Date() },
      refused: { ...failed, nextAttemptAt: null },
      unavailable: { ...failed, nextAttemptAt: fromNow(retryDelay(mail.attempts)) },
    }[outcome]
    await db().mail.updateMany({ where: { id: mail.id, sentAt: null }, data })

    if (outcome === 'too_fast') await pause(SECOND)
    else if (outcome !== 'sent') log.info('mail.not_sent', { mail: mail.id, reason: error })
  }
}
