import { describe, expect, test, vi } from 'vitest'
import { checkPassword, saveAdmin } from '@/lib/auth/accounts'
import { addressOfRequest, redeemLoginCode, requestLoginCode } from '@/lib/auth/code-login'
import { openLogin, openPasswordLogin, userOfLogin } from '@/lib/auth/logins'
import { requestPasswordReset, resetPassword } from '@/lib/auth/password-reset'
import { confirmPayment } from '@/lib/checkout/confirm'
import { deliverMail } from '@/lib/mail/deliver'
import { db } from '@/lib/plumbing/db'
import { mailedCode } from '@/lib/plumbing/forms/fields'
import { DAY, fromNow, MINUTE } from '@/lib/plumbing/time'
import { purgeOldData } from '@/lib/privacy/purge'
import { sandboxState } from '@/sandbox/client'
import { anotherCode, codeIn, lastCodeTo } from '../support/codes'
import { OTHER_SECRET, restartWith } from '../support/settings'
import {
  aCustomer,
  aPaidOrder,
  aSize,
  aViewer,
  checkOut,
  failing,
  mailsTo,
  PASSWORD,
  payAtStripe,
  recover,
} from '../support/shop'

const KIM = 'kim@example.com'
const HOME = { address: '192.0.2.1' }
const ELSEWHERE = { address: '192.0.2.2' }

async function aCode(email = KIM, asker = HOME, earlierId) {
  const id = await requestLoginCode(email, asker, earlierId)
  return { id, code: await lastCodeTo(email) }
}

const redeem = ({ id, code }) => redeemLoginCode(id, code)
const guess = ({ id, code }) => redeemLoginCode(id, anotherCode(code)).catch(({ message }) => message)
const logIn = async (email) => userOfLogin((await redeem(await aCode(email))).loginId)
const atOnce = (count, work) => Promise.allSettled(Array.from({ length: count }, (_, turn) => work(turn)))
const succeeded = (results) => results.filter(({ status }) => status === 'fulfilled').length
const waitOut = (limit) =>
  db().rateCounter.updateMany({ where: { key: { startsWith: limit } }, data: { resetsAt: new Date(0) } })

test('a newcomer gets her account by the code and not before, and comes back to the same', async () => {
  const mailed = await aCode()
  expect(await db().user.count()).toBe(0)
  const { loginId, passwordEnded } = await redeem(mailed)
  const kim = await userOfLogin(loginId)
  expect({ ...kim, passwordEnded }).toMatchObject({
    email: KIM,
    role: 'customer',
    hasPassword: false,
    passwordEnded: false,
  })
  expect((await logIn(KIM)).id).toBe(kim.id)
  expect(await userOfLogin(loginId)).not.toBeNull()
  for (const password of ['', 'decoy']) expect(await checkPassword(KIM, password)).toBeNull()
})

describe('a code', () => {
  test.each(['012345', ' 012 345\n', '012-345', '012\u00a0345\u200b', 'Kod: 012345.', '０１２３４５'])(
    'is read from %j',
    (typed) => expect(mailedCode.parse(typed)).toBe('012345'),
  )

  test('works for ten minutes', async () => {
    const [early, late] = [await aCode(), await aCode('lo@example.com')]
    vi.setSystemTime(fromNow(9 * MINUTE))
    await redeem(early)
    vi.setSystemTime(fromNow(MINUTE))
    await expect(redeem(late)).rejects.toThrow('gäller inte längre')
  })

  test('race: works once', async () => {
    const mailed = await aCode()
    expect(succeeded(await atOnce(4, () => redeem(mailed)))).toBe(1)
    await expect(redeem(mailed)).rejects.toThrow('gäller inte längre')
    expect(await db().login.count()).toBe(1)
  })

  test('survives four wrong tries and any number of half-typed ones, but not a fifth', async () => {
    const [survivor, ended] = [await aCode(), await aCode('lo@example.com')]
    for (let tries = 0; tries < 4; tries++) {
      for (const mailed of [survivor, ended]) expect(await guess(mailed)).toContain('Kolla siffrorna')
      await expect(redeemLoginCode(survivor.id, '123')).rejects.toThrow('sex siffrorna')
    }
    await redeem(survivor)
    expect(await guess(ended)).toContain('sista försöket')
    await expect(redeem(ended)).rejects.toThrow('gäller inte längre')
  })

  test('race: is compared with five guesses, however many come at once', async () => {
    const mailed = await aCode()
    const answers = await atOnce(20, () => guess(mailed))
    expect(answers.filter(({ value }) => value.includes('stämmer inte'))).toHaveLength(5)
    await expect(redeem(mailed)).rejects.toThrow('gäller inte längre')
  })

  test("is not used up by a stranger's guesses, and opens no other address", async () => {
    const [hers, strangers, other] = [await aCode(), await aCode(KIM, ELSEWHERE), await aCode('lo@example.com')]
    await atOnce(6, () => guess(strangers))
    await expect(redeemLoginCode(other.id, hers.code)).rejects.toThrow('stämmer inte')
    await redeem(hers)
  })

  test('is stored nowhere once it is mailed, and its hash is of no use without the secret', async () => {
    const mailed = await aCode()
    const stored = JSON.stringify([await db().mailedCode.findMany(), await db().mail.findMany()])
    expect(stored).not.toMatch(new RegExp(`\\b${mailed.code}\\b`))
    restartWith(OTHER_SECRET)
    await expect(redeem(mailed)).rejects.toThrow('stämmer inte')
  })

  test('goes before order mail that was queued earlier', async () => {
    await aPaidOrder([await aSize()])
    await requestLoginCode(KIM, HOME)
    await deliverMail()
    const subjects = (await sandboxState()).mails.map(({ subject }) => subject)
    expect(subjects).toEqual(['Din inloggningskod', expect.any(String), expect.any(String)])
  })

  test('stays out of the log when its mail fails, and is not sent once it has expired', async () => {
    const printed = ['log', 'info', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}))
    await failing('POST /emails')
    await requestLoginCode(KIM, HOME)
    await deliverMail()
    const lines = printed.flatMap(({ mock }) => mock.calls).join('\n')
    vi.restoreAllMocks()
    expect(lines).toContain('mail.not_sent')
    expect(lines).not.toContain(codeIn(await db().mail.findFirst()))

    await recover()
    vi.setSystemTime(fromNow(10 * MINUTE))
    expect(await mailsTo(KIM)).toEqual([])
  })

  test('is purged with its address a day after it expired', async () => {
    const { id } = await aCode()
    vi.setSystemTime(fromNow(DAY))
    await purgeOldData()
    expect(await addressOfRequest(id)).toBe(KIM)
    vi.setSystemTime(fromNow(11 * MINUTE))
    await purgeOldData()
    expect(await addressOfRequest(id)).toBeUndefined()
  })
})

describe('when the mail is slow', () => {
  test('the first code still works after she has asked again from another network, and ends the second', async () => {
    const first = await aCode()
    const second = await aCode(KIM, ELSEWHERE, first.id)
    await redeem(first)
    await expect(redeem(second)).rejects.toThrow('gäller inte längre')
  })

  test('only the newest of her unsent codes is mailed', async () => {
    await requestLoginCode(KIM, HOME)
    await redeem(await aCode())
    expect(await mailsTo(KIM)).toHaveLength(1)
  })

  test('asking again buys no more guesses at an earlier code', async () => {
    const first = await aCode()
    await atOnce(5, () => guess(first))
    const second = await aCode()
    await expect(redeem(first)).rejects.toThrow('stämmer inte')
    await redeem(second)
  })

  test('her password works, since asking changes nothing', async () => {
    const { loginId } = await aViewer({ email: KIM })
    await guess(await aCode())
    expect(await checkPassword(KIM, PASSWORD)).not.toBeNull()
    expect(await userOfLogin(loginId)).not.toBeNull()
  })
})

describe('asking', () => {
  test('race: one asker gets five codes in a quarter of an hour and twelve a day, and shuts nobody else out', async () => {
    const granted = []
    for (let quarter = 0; quarter < 4; quarter++) {
      granted.push(succeeded(await atOnce(8, () => requestLoginCode(KIM, ELSEWHERE))))
      expect(await db().mail.count({ where: { sentAt: null } })).toBe(1)
      await waitOut('codesInARow')
    }
    expect(granted).toEqual([5, 5, 2, 0])
    await redeem(await aCode())
  })

  test('race: an address gets thirty codes a day, and her own device gets one all the same', async () => {
    expect(succeeded(await atOnce(35, (turn) => requestLoginCode(KIM, { address: `192.0.2.${turn}` })))).toBe(30)
    await redeem(await aCode(KIM, { ...HOME, device: 'hennes telefon' }))
  })

  test('a customer who types her codes may log in often', async () => {
    for (let logins = 0; logins < 13; logins++) expect(await logIn(KIM)).toMatchObject({ email: KIM })
  })

  test('is answered alike for no account, a customer, one without a password and an admin, to the last refusal', async () => {
    const kinds = [{}, { passwordHash: null, emailProvedAt: new Date() }, { role: 'admin' }]
    const addresses = [KIM]
    for (const fields of kinds) addresses.push((await aCustomer(fields)).email)
    const stories = []
    for (const email of addresses) {
      const id = await requestLoginCode(email, HOME)
      const code = (await lastCodeTo(email)) ?? '000000'
      const story = [id.length, (await addressOfRequest(id)) === email, (await mailsTo(email)).length]
      for (let tries = 0; tries < 6; tries++) story.push(await guess({ id, code }))
      for (let asks = 0; asks < 5; asks++) story.push(await requestLoginCode(email, HOME).then(() => 'ok', String))
      stories.push(story)
    }
    expect(stories[0].at(-1)).toContain('mejlar ingen ny')
    expect(stories).toEqual(addresses.map(() => stories[0]))
  })
})

describe('an admin', () => {
  test('is mailed that she needs her password, and no code', async () => {
    await aCustomer({ email: KIM, role: 'admin' })
    expect((await aCode()).code).toBeUndefined()
    expect((await mailsTo(KIM))[0].text).toContain('loggar alltid in med lösenord')
  })

  test('cannot use a code from before she became one, and keeps her password', async () => {
    const mailed = await aCode()
    await saveAdmin({ email: KIM, password: PASSWORD, firstName: 'Kim', lastName: 'Prov' })
    await expect(redeem(mailed)).rejects.toThrow('gäller inte längre')
    expect(await db().login.count()).toBe(0)
    expect(await checkPassword(KIM, PASSWORD)).not.toBeNull()
  })

  test('cannot be without a password', async () => {
    await expect(aCustomer({ role: 'admin', passwordHash: null })).rejects.toThrow('User_admin_has_password')
  })
})

describe('the first proof of a registered address', () => {
  test('ends its password, logins and mailed links, keeps its orders, and says so before and after', async () => {
    const earlier = await aViewer({ email: KIM })
    const order = await aPaidOrder([await aSize()], { customer: earlier })
    const change = { userId: earlier.id, email: 'annan@example.com', tokenHash: 'länk', expiresAt: fromNow(DAY) }
    await db().emailChange.create({ data: change })
    await deliverMail()
    const mailed = await aCode()
    expect((await mailsTo(KIM)).at(-1).text).toContain('slutar lösenordet att gälla')

    const { loginId, passwordEnded } = await redeem(mailed)
    expect(passwordEnded).toBe(true)
    expect(await userOfLogin(loginId)).toMatchObject({ id: order.userId, hasPassword: false })
    expect(await userOfLogin(earlier.loginId)).toBeNull()
    expect(await checkPassword(KIM, PASSWORD)).toBeNull()
    expect(await db().emailChange.count()).toBe(0)
    expect((await mailsTo(KIM)).at(-1).subject).toBe('Ditt gamla lösenord gäller inte längre')
    expect((await redeem(await aCode())).passwordEnded).toBe(false)
  })

  test('also ends a login whose password was checked just before', async () => {
    await aCustomer({ email: KIM })
    const checked = await checkPassword(KIM, PASSWORD)
    expect(await openPasswordLogin(checked)).not.toBeNull()
    await logIn(KIM)
    expect(await openPasswordLogin(checked)).toBeNull()
  })

  test('may be a reset link, and then a code ends nothing', async () => {
    const { id } = await aCustomer({ email: KIM })
    await requestPasswordReset(KIM)
    await resetPassword(/reset-password\/(\S+)/.exec((await mailsTo(KIM))[0].text)[1], 'hennes eget lösenord')
    const elsewhere = await openLogin(id)
    expect(await logIn(KIM)).toMatchObject({ hasPassword: true })
    expect(await userOfLogin(elsewhere)).not.toBeNull()
    expect((await mailsTo(KIM)).at(-1).text).not.toContain('slutar lösenordet')
  })
})

describe('a customer who has given no name', () => {
  test.each(['post', 'pickup'])('gets one on her order from Stripe, with %s', async (delivery) => {
    const payer = { name: 'Åsa Öberg' }
    const order = await aPaidOrder([await aSize()], { customer: await logIn(KIM), delivery, payer })
    expect(order.customerName).toBe('Åsa Öberg')
    expect((await mailsTo(KIM)).at(-1).text).toContain('Hej Åsa Öberg!')
  })

  test('is the only one whom Stripe asks for it', async () => {
    const checkout = await checkOut(await aCustomer(), [await aSize()])
    expect((await sandboxState()).sessions[checkout.sessionId].page.asksName).toBeUndefined()
    await payAtStripe(checkout, { payer: { name: 'Åsa Öberg' } })
    expect((await confirmPayment(checkout.sessionId)).customerName).toBe('Kim Prov')
  })
})
