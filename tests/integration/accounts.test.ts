import { describe, expect, test, vi } from 'vitest'
import { checkPassword, registerCustomer, saveAdmin } from '@/lib/auth/accounts'
import { requirePassword } from '@/lib/auth/confirmation'
import { closeLogin, isLoginOf, openLogin, takeNewsOfEnd, userOfLogin } from '@/lib/auth/logins'
import { requestPasswordReset, resetPassword } from '@/lib/auth/password-reset'
import { changePassword } from '@/lib/auth/profile'
import { db } from '@/lib/plumbing/db'
import { DAY, fromNow, HOUR } from '@/lib/plumbing/time'
import { eraseAccount } from '@/lib/privacy/own-data'
import { purgeOldData } from '@/lib/privacy/purge'
import { aCustomer, aViewer, failing, mailsTo, PASSWORD, recover } from '../support/shop'

const account = { email: 'kim@example.com', password: PASSWORD, firstName: 'Kim', lastName: 'Prov' }

test('a password is stored as argon2id, and an address is registered once', async () => {
  expect((await registerCustomer(account)).passwordHash).toMatch(/^\$argon2id\$/)
  await expect(registerCustomer(account)).rejects.toMatchObject({ field: 'email' })
})

test('race: guessing stops after eight tries, however many come at once', async () => {
  const { email } = await aCustomer()
  const guesses = await Promise.allSettled(Array.from({ length: 12 }, () => checkPassword(email, 'fel')))
  expect(guesses.filter((guess) => guess.status === 'fulfilled')).toHaveLength(8)
  await expect(checkPassword(email, PASSWORD)).rejects.toThrow('För många försök')

  await db().rateCounter.updateMany({ data: { resetsAt: new Date(0) } })
  expect(await checkPassword(email, PASSWORD)).toMatchObject({ email })
})

test('an unknown account has no password, not even the decoy', async () => {
  expect(await checkPassword('ingen@example.com', 'decoy')).toBeNull()
})

test('a login reads its role from the database, is kept alive by use, and ends when idle', async () => {
  const login = await openLogin((await aCustomer()).id)
  await db().user.updateMany({ data: { role: 'admin' } })
  await db().login.updateMany({ data: { expiresAt: new Date(Date.now() + 60_000) } })
  expect((await userOfLogin(login)).role).toBe('admin')
  expect(+(await db().login.findFirst()).expiresAt).toBeGreaterThan(Date.now() + 29 * 86_400_000)

  await db().login.updateMany({ data: { expiresAt: new Date(0) } })
  expect(await userOfLogin(login)).toBeNull()
})

test('making an admin of an address shuts out whoever had registered it', async () => {
  const login = await openLogin((await registerCustomer(account)).id)
  expect((await saveAdmin({ ...account, password: 'ägarens lösenord' })).role).toBe('admin')
  expect(await userOfLogin(login)).toBeNull()
  expect(await checkPassword(account.email, PASSWORD)).toBeNull()
})

describe('a reset link', () => {
  async function aLink() {
    const user = await aCustomer()
    await requestPasswordReset(user.email)
    const [mail] = await mailsTo(user.email)
    return { user, token: /reset-password\/(\S+)/.exec(mail.text)[1] }
  }

  test('race: works once, and ends every login', async () => {
    const { user, token } = await aLink()
    const login = await openLogin(user.id)
    const tries = await Promise.allSettled([1, 2, 3].map(() => resetPassword(token, 'det nya lösenordet')))

    expect(tries.filter((each) => each.status === 'fulfilled')).toHaveLength(1)
    expect(await userOfLogin(login)).toBeNull()
    expect(await checkPassword(user.email, 'det nya lösenordet')).not.toBeNull()
  })

  test('is nowhere in the database once it is sent, and expires', async () => {
    const { token } = await aLink()
    expect(JSON.stringify([await db().passwordReset.findMany(), await db().mail.findMany()])).not.toContain(token)
    await db().passwordReset.updateMany({ data: { expiresAt: new Date(0) } })
    await expect(resetPassword(token, 'det nya lösenordet')).rejects.toThrow('gått ut')
  })

  test('is promised three times an hour, and the fourth is refused alike with or without an account', async () => {
    const { email } = await aCustomer()
    const refusals = []
    for (const address of [email, 'ingen@example.com']) {
      for (let asked = 0; asked < 3; asked++) {
        await requestPasswordReset(address)
        await mailsTo(address)
      }
      refusals.push(await requestPasswordReset(address).catch((error) => error.message))
    }
    expect(refusals).toEqual([expect.stringContaining('vi mejlar ingen ny'), refusals[0]])
    expect(await mailsTo(email)).toHaveLength(3)
    expect(await mailsTo('ingen@example.com')).toEqual([])
  })

  test.each([
    ['it has expired', () => vi.setSystemTime(fromNow(3 * HOUR))],
    ['the password is changed', (user) => changePassword(user, PASSWORD, 'det nya lösenordet')],
    ['the account is erased', (user) => eraseAccount(user, PASSWORD)],
  ])('is not mailed after an outage once %s', async (_, meanwhile) => {
    const user = await aViewer()
    await failing('POST /emails')
    await requestPasswordReset(user.email)
    await mailsTo(user.email)
    await meanwhile(user)
    await recover()
    vi.setSystemTime(fromNow(HOUR / 2))
    expect(await mailsTo(user.email)).toEqual([])
  })
})

test('a login is said to be idle only when it was, and she is told once', async () => {
  const user = await aViewer()
  const [idle, left] = [await openLogin(user.id), await openLogin(user.id)]
  await db().login.update({ where: { id: idle }, data: { expiresAt: new Date(0) } })
  await closeLogin(left)
  expect(await userOfLogin(left)).toBeNull()
  expect([await takeNewsOfEnd(idle), await takeNewsOfEnd(idle), await takeNewsOfEnd(left)]).toEqual([
    'idle',
    null,
    null,
  ])

  const other = await openLogin(user.id)
  await changePassword(user, PASSWORD, 'det nya lösenordet')
  expect(await takeNewsOfEnd(other)).toBe('gone')
})

describe('a device that she has logged in on', () => {
  const guess = async (email, device) => {
    for (let guesses = 0; guesses < 8; guesses++) await checkPassword(email, 'fel', device)
  }

  test("is not locked out by others' guesses, and does not give them new ones", async () => {
    const user = await aViewer()
    await guess(user.email)
    expect(await checkPassword(user.email, PASSWORD, user.loginId)).toMatchObject({ id: user.id })
    await requirePassword(user, PASSWORD)
    await expect(checkPassword(user.email, PASSWORD)).rejects.toThrow('För många försök')
  })

  test('gets eight guesses itself', async () => {
    const { email, loginId } = await aViewer()
    await guess(email, loginId)
    await expect(checkPassword(email, PASSWORD, loginId)).rejects.toThrow('För många försök')
  })

  test('is known to her account alone, for a year after she logged out', async () => {
    const [{ email, loginId }, other] = [await aViewer(), await aCustomer()]
    await closeLogin(loginId)
    vi.setSystemTime(fromNow(364 * DAY))
    await purgeOldData()
    expect([await isLoginOf(loginId, email), await isLoginOf(loginId, other.email)]).toEqual([true, false])
    vi.setSystemTime(fromNow(2 * DAY))
    await purgeOldData()
    expect(await isLoginOf(loginId, email)).toBe(false)
  })
})

describe('the profile', () => {
  test('a new password ends the other logins and keeps this one', async () => {
    const user = await aViewer()
    const other = await openLogin(user.id)
    await changePassword(user, PASSWORD, 'det nya lösenordet')
    expect(await userOfLogin(other)).toBeNull()
    expect(await userOfLogin(user.loginId)).not.toBeNull()
  })
})

test('race: reset links that are asked for at once leave one unsent mail', async () => {
  const { email } = await aCustomer()
  const results = await Promise.allSettled([1, 2, 3].map(() => requestPasswordReset(email)))
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(3)
  expect(await db().mail.count({ where: { sentAt: null } })).toBe(1)
})
