import { HINDRANCE_TEXTS, hindranceOf } from '@/lib/mail/causes'
import { whyUndelivered } from '@/lib/mail/failed'
import { db } from '@/lib/plumbing/db'
import type { Letter } from '@/lib/plumbing/db/types'
import { daysToSend, roomToday, WAITING } from './allowance'
import { CONFIRMED, testTopic } from './dispatch'

export const countSubscribers = (): Promise<number> => db().subscriber.count({ where: CONFIRMED })

/** For a letter that has not begun, `waiting` is today's list. */
export async function progressOf({ id, state, recipients, sent }: Omit<Letter, 'content'>) {
  const hasBegun = state !== 'draft' && state !== 'scheduled'
  const left = { letterId: id, ...WAITING, subscriber: { isNot: null } }
  const waiting = await (hasBegun ? db().mail.count({ where: left }) : countSubscribers())
  const failure = await db().mail.findFirst({
    where: { ...left, lastError: { not: null } },
    orderBy: { createdAt: 'desc' },
  })
  return {
    waiting,
    /** They left the list meanwhile, or Resend would not take their copy. */
    skipped: hasBegun ? Math.max(0, recipients - sent - waiting) : 0,
    /** Among the copies that are still on record. */
    setbacks: await db().mail.count({ where: { letterId: id, setback: { not: null } } }),
    days: await daysToSend(waiting, id),
    /** A copy that was handed to Resend before she stopped the letter goes all the same. */
    isCopyOnItsWay: (await db().mail.count({ where: { ...left, leasedUntil: { gt: new Date() } } })) > 0,
    isLimitReached: (await roomToday(db())) === 0,
    hindrance: failure?.lastError ? HINDRANCE_TEXTS[hindranceOf(failure.lastError)] : null,
  }
}

export type Progress = Awaited<ReturnType<typeof progressOf>>

/** How her latest test of a letter has fared. */
export async function testProgressOf(id: number): Promise<{ isOnItsWay: boolean; trouble: string | null }> {
  const mail = await db().mail.findFirst({
    where: { topic: testTopic(id) },
    omit: { html: true, text: true },
    orderBy: { createdAt: 'desc' },
  })
  const hasTrouble = mail && (mail.sentAt ? mail.setback : mail.lastError)
  return { isOnItsWay: Boolean(mail?.nextAttemptAt), trouble: hasTrouble ? whyUndelivered(mail) : null }
}
