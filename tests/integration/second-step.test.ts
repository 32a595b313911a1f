import { TOTP } from 'otpauth'
import { expect, test } from 'vitest'
import { openLogin, userOfLogin } from '@/lib/auth/logins'
import { enableSecondStep, newAuthenticator, requireSecondStep } from '@/lib/auth/second-step'
import { aCustomer, PASSWORD } from '../support/shop'

async function anAdminWithApp() {
  const { id } = await aCustomer({ role: 'admin' })
  const [admin, otherLogin] = [await userOfLogin(await openLogin(id)), await openLogin(id)]
  const { secret } = newAuthenticator('Salongen', admin.email)
  const codeAt = (seconds) => new TOTP({ secret }).generate({ timestamp: Date.now() + seconds * 1000 })
  await expect(enableSecondStep(admin, { secret, code: codeAt(300), currentPassword: PASSWORD })).rejects.toThrow(
    'stämmer inte',
  )
  const recovery = await enableSecondStep(admin, { secret, code: codeAt(0), currentPassword: PASSWORD })
  expect(await userOfLogin(otherLogin)).toBeNull()
  return { id, codeAt, recovery }
}

test("race: the app's code and a recovery code each work once", async () => {
  const { id, codeAt, recovery } = await anAdminWithApp()
  await expect(requireSecondStep(id, '')).rejects.toMatchObject({ field: 'code' })
  for (const code of [codeAt(30), recovery[0].toUpperCase()]) {
    const tries = await Promise.allSettled([requireSecondStep(id, code), requireSecondStep(id, code)])
    expect(tries.map((each) => each.status).sort()).toEqual(['fulfilled', 'rejected'])
  }
})

test('guessing codes is stopped', async () => {
  const { id, recovery } = await anAdminWithApp()
  for (let guess = 0; guess < 6; guess++) await expect(requireSecondStep(id, 'fel')).rejects.toThrow('stämmer inte')
  await expect(requireSecondStep(id, recovery[0])).rejects.toThrow('För många försök')
})
