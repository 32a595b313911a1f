import { expect, test } from 'vitest'
import { deliverMail } from '@/lib/mail/deliver'
import { currentHindrance, dismissSetback, listFailedMail, retryMail, whyUndelivered } from '@/lib/mail/failed'
import { readHistoryRow } from '@/lib/orders/history'
import { historyText } from '@/lib/orders/history-text'
import { findOrder } from '@/lib/orders/order-list'
import { db } from '@/lib/plumbing/db'
import { lastObserved } from '@/lib/plumbing/services/observations'
import { tellSandbox } from '@/sandbox/client'
import { restartWith } from '../support/settings'
import { aPaidOrder, aSize, failing, mailsTo } from '../support/shop'

const report = (id, type, at) => tellSandbox('report-mail', { id, type, at })

async function aConfirmation() {
  const order = await aPaidOrder([await aSize()])
  return { order, mail: (await mailsTo(order.email))[0] }
}

test.each([
  ['email.bounced', 'servern? avvisade'],
  ['email.failed', 'kunde inte skicka'],
  ['email.suppressed', 'tidigare mejl'],
  ['email.complained', 'markerade mejlet som skräppost'],
])('%s shows on the order and among failed mail, once, and stays in the history', async (type, words) => {
  const { order, mail } = await aConfirmation()
  await db().subscriber.create({ data: { email: order.email, token: 'x', consentText: 'Ja', confirmedAt: new Date() } })
  expect([await report(mail.id, type), await report(mail.id, type)]).toEqual([[200], [200]])

  const { mails } = await findOrder(order.id)
  expect(mails.map(whyUndelivered)).toEqual([expect.stringMatching(words)])
  expect((await listFailedMail({ q: '', page: 1 })).rows).toMatchObject([{ to: order.email }])
  expect(await db().subscriber.count()).toBe(type === 'email.failed' ? 1 : 0)
  expect(await db().formerSubscriber.count()).toBe(type === 'email.failed' ? 0 : 1)

  await dismissSetback(mails[0].id)
  const after = await findOrder(order.id)
  expect(after.mails).toEqual([])
  const history = after.events.map((row) => historyText(readHistoryRow(row)))
  expect(history.filter((text) => text.includes('Orderbekräftelse'))).toEqual([expect.stringMatching(words)])
})

test('a report under another secret changes nothing, and is noted', async () => {
  const { order, mail } = await aConfirmation()
  restartWith({ RESEND_WEBHOOK_SECRET: `whsec_${btoa('another')}` })
  expect(await report(mail.id, 'email.bounced')).toEqual([400])
  expect((await findOrder(order.id)).mails).toEqual([])
  expect((await lastObserved('resendWebhook')).problem).toBe('signature')
})

test("a report on an unknown mail is asked for again while it may be ours, and then accepted as someone else's", async () => {
  expect(await report('unknown', 'email.bounced')).toEqual([503])
  expect(await report('unknown', 'email.bounced', new Date(Date.now() - 600_000).toISOString())).toEqual([200])
})

test.each([
  ['invalid_api_key', 'godtar inte butikens nyckel', () => tellSandbox('dashboard', { resendKeyDeleted: true })],
  ['unverified_domain', 'inte verifierad', () => tellSandbox('dashboard', { domains: [] })],
  ['daily_quota_exceeded', 'kvot för dygnet', () => tellSandbox('dashboard', { usedQuota: 'daily' })],
  ['monthly_quota_exceeded', 'kvot för månaden', () => tellSandbox('dashboard', { usedQuota: 'monthly' })],
  ['outage', 'svarar inte', () => failing('POST /emails')],
])('%s is told apart, and the mail goes when it is over', async (hindrance, words, spoil) => {
  const order = await aPaidOrder([await aSize()])
  await db().mail.deleteMany({ where: { orderId: null } })
  await spoil()
  await deliverMail(new Date(Date.now() + 500))
  const { id } = await db().mail.findFirst()
  await expect(retryMail(id)).rejects.toThrow(words)
  expect(await currentHindrance()).toBe(hindrance)

  await tellSandbox('dashboard', {})
  await tellSandbox('behave', {})
  expect(await retryMail(id)).toBe('sent')
  expect(await currentHindrance()).toBeNull()
  expect(await mailsTo(order.email)).toHaveLength(1)
})

test('a field that Resend answers with 400 is final', async () => {
  const order = await aPaidOrder([await aSize()])
  await failing('POST /emails', { status: 400 })
  await deliverMail()
  expect((await findOrder(order.id)).mails).toMatchObject([{ nextAttemptAt: null, sentAt: null }])
})
