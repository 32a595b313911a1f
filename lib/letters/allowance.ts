// The daily limit counts mail of every kind, but holds back only letters. So what lies between it and Resend's own
// limit is always left for orders and logins.
import { ORDINARY, PRIORITIES } from '@/lib/mail/priorities'
import { db, type Tx } from '@/lib/plumbing/db'
import { DAY, fromNow } from '@/lib/plumbing/time'
import { readSettings } from '@/lib/settings/store'

/** Copies that have yet to go. */
export const WAITING = { priority: PRIORITIES.letter, nextAttemptAt: { not: null } }

/** Any 24 hours, since we do not know when Resend's day begins. A copy that may have gone counts too. */
export async function roomToday(tx: Tx): Promise<number> {
  const lastDay = { gt: fromNow(-DAY) }
  const used = await tx.mail.count({ where: { OR: [{ sentAt: lastDay }, { sentAt: null, inDoubtSince: lastDay }] } })
  return Math.max(0, (await readSettings(tx)).letters.dailyLimit - used)
}

/** How many days these copies will take after those that wait already. Null when other mail fills the limit. */
export async function daysToSend(copies: number, exceptLetterId: number): Promise<number | null> {
  const ahead = await db().mail.count({
    where: { ...WAITING, letter: { state: 'sending', id: { not: exceptLetterId } } },
  })
  const lastWeek = await db().mail.count({ where: { ...ORDINARY, sentAt: { gt: fromNow(-7 * DAY) } } })
  const roomPerDay = (await readSettings(db())).letters.dailyLimit - Math.ceil(lastWeek / 7)
  const afterToday = copies + ahead - (await roomToday(db()))
  if (afterToday <= 0) return 1
  return roomPerDay > 0 ? 1 + Math.ceil(afterToday / roomPerDay) : null
}
