import { db, transaction } from '@/lib/plumbing/db'
import { listPage, type ListQuery } from '@/lib/plumbing/db/listing'
import type { Mail } from '@/lib/plumbing/db/types'
import { Refusal } from '@/lib/plumbing/refusal'
import { formatDateTime, fromNow, MINUTE } from '@/lib/plumbing/time'
import { matching } from '@/lib/search/lists'
import { HINDRANCE_TEXTS, hindranceOf, SETBACK_TEXTS, type Hindrance } from './causes'
import { LEASE, tryMail } from './deliver'
import { notLeased, stillMeant } from './meaning'
import { ORDINARY } from './priorities'

const LATE = 10 * MINUTE

/** Refused, unsent after a second try, or late for any reason. One failure is common and mends itself. */
const stuckMail = () => ({
  sentAt: null,
  ...stillMeant(),
  OR: [
    { nextAttemptAt: null },
    { attempts: { gte: 2 } },
    { createdAt: { lt: fromNow(-LATE) } },
    { nextAttemptAt: { gt: fromNow(LATE) } },
  ],
})

/** Mail that is stuck, or that Resend accepted and could not deliver. */
export const failedMail = () => ({ ...ORDINARY, OR: [stuckMail(), { setback: { not: null } }] })

export async function listFailedMail(query: ListQuery) {
  const where = { AND: [failedMail(), matching(query.q, ['to', 'subject'])] }
  return listPage(query, await db().mail.count({ where }), (window) =>
    db().mail.findMany({ where, omit: { html: true, text: true }, orderBy: { createdAt: 'desc' }, ...window }),
  )
}

export function whyUndelivered(mail: Pick<Mail, 'nextAttemptAt' | 'lastError' | 'setback'>): string {
  const { nextAttemptAt, lastError, setback } = mail
  if (setback) return SETBACK_TEXTS[setback]
  if (!nextAttemptAt) return 'Mejltjänsten tog inte emot mejlet. Adressen kan vara fel.'
  if (!lastError) return 'Mejlet står i kö och väntar på sin tur.'
  const cause = HINDRANCE_TEXTS[hindranceOf(lastError)]
  if (nextAttemptAt <= new Date()) return `${cause} Mejlet står i kö för ett nytt försök.`
  return `${cause} Nästa försök görs ${formatDateTime(nextAttemptAt)}.`
}

/** What the latest try ran into, if mail is stuck behind something that they all share. */
export async function currentHindrance(): Promise<Hindrance | null> {
  const mail = await db().mail.findFirst({
    where: { sentAt: null, nextAttemptAt: { not: null }, lastError: { not: null }, ...stillMeant() },
    select: { lastError: true, attempts: true },
    orderBy: { createdAt: 'desc' },
  })
  if (!mail?.lastError) return null
  const hindrance = hindranceOf(mail.lastError)
  const mendsItself = hindrance === 'rate_limit_exceeded' || (hindrance === 'outage' && mail.attempts < 2)
  return mendsItself ? null : hindrance
}

const BEING_SENT = 'Mejlet håller på att skickas. Titta igen om en minut.'

/** Tries the mail at once, whatever it was waiting for, and refuses with the reason if it is still unsent. */
export async function retryMail(id: string): Promise<'sent' | 'dropped'> {
  const [leased] = await db().mail.updateManyAndReturn({
    where: { id, sentAt: null, ...ORDINARY, ...notLeased() },
    data: { leasedUntil: fromNow(LEASE) },
  })
  if (leased) await tryMail(leased)
  const mail = await db().mail.findUnique({ where: { id } })
  if (!mail) return 'dropped'
  if (mail.sentAt) return 'sent'
  throw new Refusal(leased ? `Mejlet gick inte iväg. ${whyUndelivered(mail)}` : BEING_SENT)
}

export function discardMail(id: string): Promise<'discarded' | 'sent'> {
  return transaction(async (tx) => {
    const alert = await tx.stockAlert.findUnique({ where: { mailId: id } })
    await tx.mail.deleteMany({ where: { id, sentAt: null, ...notLeased() } })
    const kept = await tx.mail.findUnique({ where: { id } })
    if (kept?.sentAt) return 'sent'
    if (kept) throw new Refusal(BEING_SENT)
    // An alert that lost its mail would queue another.
    if (alert) await tx.stockAlert.deleteMany({ where: { variantId: alert.variantId, email: alert.email } })
    return 'discarded'
  })
}

/** Takes a mail that did not arrive off the owner's list. An order's history still tells of it. */
export async function dismissSetback(id: string): Promise<void> {
  await db().mail.deleteMany({ where: { id, setback: { not: null } } })
}
