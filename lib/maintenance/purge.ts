import { db } from '@/lib/db'
import { DAY, fromNow } from '@/lib/time'

/** How many days each kind of data is kept. The privacy page states these. */
export const KEPT_DAYS = { contactMessages: 365, mail: 30, unpaidCheckouts: 90, unconfirmedSubscribers: 7 }

const olderThan = (days: number) => ({ lt: fromNow(-days * DAY) })

export async function purgeOldData(): Promise<void> {
  const past = olderThan(0)
  await db().rateCounter.deleteMany({ where: { resetsAt: past } })
  await db().login.deleteMany({ where: { expiresAt: past } })
  await db().passwordReset.deleteMany({ where: { expiresAt: past } })
  await db().mail.deleteMany({ where: { nextAttemptAt: null, createdAt: olderThan(KEPT_DAYS.mail) } })
  await db().order.deleteMany({ where: { payment: 'released', createdAt: olderThan(KEPT_DAYS.unpaidCheckouts) } })
  await db().contactMessage.deleteMany({ where: { createdAt: olderThan(KEPT_DAYS.contactMessages) } })
  await db().subscriber.deleteMany({
    where: { confirmedAt: null, consentedAt: olderThan(KEPT_DAYS.unconfirmedSubscribers) },
  })
}
