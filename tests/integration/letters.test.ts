import { describe, expect, test, vi } from 'vitest'
import { moveSubscription, unsubscribe } from '@/lib/contact/newsletter'
import { sendLetter, sendTest, stopLetter } from '@/lib/letters/dispatch'
import { findLetter, removeLetter, saveLetter } from '@/lib/letters/edit-letters'
import { progressOf, testProgressOf } from '@/lib/letters/progress'
import { sendLetters } from '@/lib/letters/sending'
import { deliverMail } from '@/lib/mail/deliver'
import { failedMail } from '@/lib/mail/failed'
import { queueMail } from '@/lib/mail/outbox'
import { db } from '@/lib/plumbing/db'
import { DAY, fromNow, HOUR, MINUTE } from '@/lib/plumbing/time'
import { ownData } from '@/lib/privacy/own-data'
import { purgeOldData } from '@/lib/privacy/purge'
import { writeSettings } from '@/lib/settings/store'
import { sandboxState, tellSandbox } from '@/sandbox/client'
import { contentOf, paragraph, productCard } from '../support/content'
import { aCampaign, form } from '../support/forms'
import { aCustomer, aSize, failing, mailsTo, plain, recover } from '../support/shop'

const SUBJECT = 'Höstens nyheter'
const address = (number) => `p${number}@example.com`
const everyone = (count) => Array.from({ length: count }, (_, number) => address(number))

const run = () => sendLetters(undefined, 0)
const later = (ms) => vi.setSystemTime(fromNow(ms))
const copies = async () => (await sandboxState()).mails.filter(({ subject }) => subject === SUBJECT)
const receivers = async () => (await copies()).map(({ to }) => to).sort()
const otherMail = (kind) => queueMail(db(), kind, { to: 'kund@example.com', subject: kind, heading: '', blocks: [] })

/** Written and tested, with this many on the list. The test's mail is forgotten, so that it takes no room. */
async function aLetter(subscribers, ...blocks) {
  const consent = { consentText: 'Ja', confirmedAt: new Date() }
  await db().subscriber.createMany({
    data: everyone(subscribers).map((email, number) => ({ email, token: `t${number}`, ...consent })),
  })
  const id = await saveLetter(form({ subject: SUBJECT, content: contentOf(paragraph('Hej <b>du</b>'), ...blocks) }))
  await sendTest(id, 'agare@example.com')
  await deliverMail()
  await db().mail.deleteMany()
  return id
}

async function aLetterOnItsWay(subscribers, { dailyLimit = 70 } = {}, ...blocks) {
  await writeSettings(db(), 'letters', { dailyLimit })
  const id = await aLetter(subscribers, ...blocks)
  await sendLetter(id, null)
  return id
}

test('race: each confirmed subscriber gets it once, with the sender, a way out, a text part and no tracking', async () => {
  await db().subscriber.create({ data: { email: 'vantar@example.com', token: 'v', consentText: 'Ja' } })
  const id = await aLetterOnItsWay(6)
  await expect(sendLetter(id, null)).rejects.toThrow('redan på väg')
  await Promise.all([run(), run(), run(), deliverMail()])
  await run()
  expect(await receivers()).toEqual(everyone(6))
  expect(await findLetter(id)).toMatchObject({ state: 'sent', sent: 6, recipients: 6 })

  const [first, second] = await copies()
  expect(first.headers).toEqual({
    'List-Unsubscribe': `<${process.env.SITE_URL}/api/newsletter/leave/t0>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  })
  for (const part of [first.html, first.text])
    expect(part).toMatch(/Prov AB.*555555-5555[^]*Provgatan 1[^]*\/nyhetsbrev\/avsluta\/t0/)
  expect(first.html).not.toContain('<b>du')
  expect(second.html.replace('/avsluta/t1', '/avsluta/t0')).toBe(first.html)
  expect((await ownData(await aCustomer({ email: address(0) }))).nyhetsbrev.senasteBrev).toMatchObject([
    { ämne: SUBJECT },
  ])
})

test('it is sent only as she has tested it, and with the seller named', async () => {
  const id = await aLetter(1)
  await saveLetter(form({ id, subject: SUBJECT, content: contentOf(paragraph('Ändrat')) }))
  await expect(sendLetter(id, null)).rejects.toThrow('prov')
  await sendTest(id, 'agare@example.com')
  expect((await mailsTo('agare@example.com')).at(-1)).toMatchObject({
    subject: `Prov: ${SUBJECT}`,
    text: expect.stringContaining('Ändrat'),
  })
  await writeSettings(db(), 'company', { orgNumber: '' })
  await expect(sendLetter(id, null)).rejects.toThrow('Organisationsnummer')
})

test('at a set time it goes to those who are on the list then, unless she has stopped it', async () => {
  const id = await aLetter(2)
  await expect(sendLetter(id, fromNow(-HOUR))).rejects.toThrow('Välj en tid')
  await sendLetter(id, fromNow(HOUR))
  expect((await stopLetter(id)).state).toBe('draft')
  await sendLetter(id, fromNow(2 * HOUR))
  later(HOUR + MINUTE)
  await run()
  expect(await receivers()).toEqual([])
  await unsubscribe('t0')
  later(HOUR)
  await run()
  expect(await receivers()).toEqual([address(1)])
})

describe('the daily limit', () => {
  test('counts all mail and holds back only the letter, which takes the days that she is told', async () => {
    const id = await aLetterOnItsWay(7, { dailyLimit: 4 })
    await otherMail('order')
    await otherMail('code')
    await run()
    expect((await sandboxState()).mails.slice(1).map(({ subject }) => subject)).toEqual([
      'code',
      'order',
      SUBJECT,
      SUBJECT,
    ])
    expect(await progressOf(await findLetter(id))).toMatchObject({ waiting: 5, days: 3, isLimitReached: true })
    await otherMail('order')
    expect(await mailsTo('kund@example.com')).toHaveLength(3)

    const after = []
    for (const wait of [23 * HOUR, 2 * HOUR, 25 * HOUR]) {
      later(wait)
      await run()
      after.push((await copies()).length)
    }
    expect(after).toEqual([2, 6, 7])
    expect(await db().mail.count({ where: failedMail() })).toBe(0)
  })

  test('one who leaves meanwhile gets nothing, and one who moves gets it at her new address', async () => {
    const id = await aLetterOnItsWay(3, { dailyLimit: 1 })
    await run()
    await unsubscribe('t1')
    await moveSubscription(db(), address(2), 'ny@example.com')
    later(25 * HOUR)
    await run()
    expect(await receivers()).toEqual(['ny@example.com', address(0)])
    const letter = await findLetter(id)
    expect([letter.state, (await progressOf(letter)).skipped]).toEqual(['sent', 1])
  })

  test('each copy has the prices of its own day, by the rules of the site', async () => {
    const jar = await aSize({ priceOre: 200_00 })
    await aLetterOnItsWay(2, { dailyLimit: 1 }, productCard(jar))
    await run()
    await aCampaign({ percent: 25, everything: true, startsAt: new Date() })
    later(25 * HOUR)
    await run()
    const [before, during] = await copies()
    expect(plain(before.text)).toMatch(/50 ml · 200 kr\nJfr-pris 4 000 kr/)
    for (const part of [during.text, during.html]) {
      expect(plain(part)).toMatch(/150 kr · −25 %[^]*Jfr-pris 3 000 kr[^]*Lägsta pris 30 dagar före sänkningen: 200 kr/)
    }
  })
})

test('a stopped letter waits however long, can be mended, and goes on to the rest', async () => {
  const id = await aLetterOnItsWay(2, { dailyLimit: 1 })
  const mend = () => saveLetter(form({ id, subject: SUBJECT, content: contentOf(paragraph('Rättat')) }))
  await run()
  await expect(mend()).rejects.toThrow('Stoppa det först')
  await expect(removeLetter(id)).rejects.toThrow('Stoppa det först')
  await stopLetter(id)
  later(40 * DAY)
  await purgeOldData()
  await run()
  expect(await receivers()).toEqual([address(0)])

  await mend()
  await sendTest(id, 'agare@example.com')
  await sendLetter(id, null)
  await writeSettings(db(), 'letters', { dailyLimit: 70 })
  await run()
  expect((await copies()).map(({ to, text }) => [to, text.includes('Rättat')])).toEqual([
    [address(0), false],
    [address(1), true],
  ])
  expect(await findLetter(id)).toMatchObject({ state: 'sent', sent: 2 })
})

describe('when Resend fails', () => {
  async function runFor(hours) {
    for (let hour = 0; hour < hours; hour++) {
      await run()
      later(HOUR + MINUTE)
    }
  }

  test.each([
    ['answers are lost', () => failing('POST /emails', { kind: 'lose', times: 4 }), 3],
    ['it is down', () => failing('POST /emails'), 6],
    ['its quota is used up for more than a day', () => tellSandbox('dashboard', { usedQuota: 'monthly' }), 26],
    ['the key is wrong for more than a day', () => tellSandbox('dashboard', { resendKeyDeleted: true }), 26],
  ])('and %s, everyone still gets it once', async (_, spoil, hours) => {
    const id = await aLetterOnItsWay(5)
    await spoil()
    await runFor(hours)
    await recover()
    await tellSandbox('dashboard', {})
    await runFor(2)
    expect(await receivers()).toEqual(everyone(5))
    expect(await findLetter(id)).toMatchObject({ state: 'sent', sent: 5 })
  })

  test('she is told why, and a copy that may have gone is not tried once Resend has forgotten it', async () => {
    const id = await aLetterOnItsWay(5)
    await failing('POST /emails')
    for (let tries = 0; tries < 5; tries++) await run()
    expect((await progressOf(await findLetter(id))).hindrance).toContain('svarar inte')
    await recover()
    later(DAY)
    await runFor(1)
    expect(await receivers()).toEqual([address(3), address(4)])
    expect(await progressOf(await findLetter(id))).toMatchObject({ waiting: 0, skipped: 3 })
  })

  test('she is told why her test has not come, until it has', async () => {
    const id = await aLetter(1)
    await tellSandbox('dashboard', { resendKeyDeleted: true })
    await sendTest(id, 'agare@example.com')
    expect(await testProgressOf(id)).toEqual({ isOnItsWay: true, trouble: null })
    await deliverMail()
    expect((await testProgressOf(id)).trouble).toContain('godtar inte butikens nyckel')
    await tellSandbox('dashboard', {})
    await sendTest(id, 'agare@example.com')
    await deliverMail()
    expect(await testProgressOf(id)).toEqual({ isOnItsWay: false, trouble: null })
  })

  test('a copy that a server died with is taken over', async () => {
    await aLetterOnItsWay(2)
    const inHand = { leasedUntil: fromNow(MINUTE), inDoubtSince: new Date() }
    await db().mail.updateMany({ where: { subscriber: { token: 't0' } }, data: inHand })
    await runFor(2)
    expect(await receivers()).toEqual(everyone(2))
  })
})

test.each(['email.bounced', 'email.complained'])('%s takes the address off the list', async (type) => {
  const id = await aLetterOnItsWay(2)
  await run()
  await tellSandbox('report-mail', { id: (await copies())[0].id, type })
  expect(await db().subscriber.findMany()).toMatchObject([{ email: address(1) }])
  expect((await progressOf(await findLetter(id))).setbacks).toBe(1)
})

test('a copy that is with Resend when she stops the letter is told of, and counted once it has gone', async () => {
  const id = await aLetterOnItsWay(2)
  await failing('POST /emails', { kind: 'stall', ms: 1000 })
  const isOnItsWay = async () => (await progressOf(await findLetter(id))).isCopyOnItsWay
  const running = run()
  await expect.poll(isOnItsWay).toBe(true)
  await stopLetter(id)
  await running
  expect([await isOnItsWay(), (await findLetter(id)).sent, await receivers()]).toEqual([false, 1, [address(0)]])
})

test("the text part keeps a heading's link, and writes a phone link as its number", async () => {
  const heading = { ...paragraph('Boka', '/behandlingar'), type: 'heading', attrs: { level: 2 } }
  await aLetterOnItsWay(1, {}, heading, paragraph('Ring', '070-174 06 05'))
  await run()
  expect((await copies())[0].text).toContain(`BOKA (${process.env.SITE_URL}/behandlingar)\n\nRing (0701740605)`)
})
