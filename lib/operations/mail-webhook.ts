import { markAsLeft } from '@/lib/contact/former-subscribers'
import { removeSubscription } from '@/lib/contact/newsletter'
import { LEASE } from '@/lib/mail/deliver'
import { readMailReport, resendWebhooks, type MailReport } from '@/lib/mail/resend'
import { addHistory } from '@/lib/orders/history'
import { db, transaction } from '@/lib/plumbing/db'
import { log } from '@/lib/plumbing/log'
import { observe } from '@/lib/plumbing/services/observations'
import { fromNow } from '@/lib/plumbing/time'
import { refuseWebhook, secretOf } from '@/lib/plumbing/services/webhooks'

function record({ reference, setback, passing }: MailReport): Promise<void> {
  return transaction(async (tx) => {
    const [mail] = await tx.mail.updateManyAndReturn({ where: { reference, setback: null }, data: { setback } })
    if (!mail) return
    const { orderId, subject, to } = mail
    if (orderId) await addHistory(tx, orderId, 'system', { type: 'mailSetback', subject, setback })
    // Resend pauses a sender whose mail bounces or is reported again and again.
    if (!passing) await removeSubscription(tx, { email: to })
    if (setback === 'complained') await markAsLeft(tx, to)
  })
}

/** A report can overtake the answer that gives us the mail's id. */
async function isTooEarly({ reference, at }: MailReport): Promise<boolean> {
  return at > fromNow(-2 * LEASE) && (await db().mail.count({ where: { reference } })) === 0
}

/** Gives the status to answer with. Resend sends the report again after anything but 200. */
export async function receiveMailReport(body: Buffer, headers: Headers): Promise<200 | 400 | 500 | 503> {
  if (!headers.has('svix-signature')) return 400
  try {
    const secret = await secretOf(resendWebhooks)
    if (!secret) return await refuseWebhook(resendWebhooks, 'noSecret')
    const report = readMailReport(body, headers, secret)
    if (report === 'forged') return await refuseWebhook(resendWebhooks, 'signature')
    await observe('resendWebhook', null)
    if (!report) return 200
    if (await isTooEarly(report)) return 503
    await record(report)
    return 200
  } catch (error) {
    log.error('webhook.failed', error)
    return 500
  }
}
