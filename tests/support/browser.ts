import AxeBuilder from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { encode } from 'next-auth/jwt'
import { loginCookie } from '@/lib/auth/cookie'
import { openLogin } from '@/lib/auth/logins'
import { serializeCart } from '@/lib/cart/stored-cart'
import { db } from '@/lib/plumbing/db'
import { readSettings, writeSettings } from '@/lib/settings/store'
import { tellSandbox } from '@/sandbox/client'
import { DemoCopy, runMaintenanceJob } from './demo-copy'
import { aPng } from './pictures'
import { aCustomer, PASSWORD, unique } from './shop'

export { expect, runMaintenanceJob }

export const PHONE = { width: 390, height: 844 }
export const DESKTOP = { width: 1440, height: 900 }

export const test = base.extend({
  demoCopy: [
    async ({}, use) => {
      const copy = new DemoCopy()
      await use(copy)
      await copy.close()
    },
    { scope: 'worker' },
  ],

  /** Every test has the demo salon, with only the changes that earlier tests in its own file have made. */
  demoUrl: [({ demoCopy }, use, { file }) => demoCopy.openFor(file).then(use), { auto: true, timeout: 120_000 }],

  baseURL: ({ demoUrl }, use) => use(demoUrl),

  /** Console errors that a test causes on purpose. */
  expectedErrors: [null, { option: true }],

  context: async ({ context, expectedErrors }, use) => {
    const errors = []
    context.on(
      'console',
      (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
    )
    context.on('weberror', (error) => errors.push(error.error().message))
    await context.setExtraHTTPHeaders({ 'x-forwarded-for': `test-${unique()}` })
    await use(context)
    await tellSandbox('behave', { webhooks: 'deliver' })
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([])
  },

  /** Changes a section of the settings for this test only. */
  setting: async ({}, use) => {
    const before = await readSettings(db())
    await use(async (section, changes) => {
      await writeSettings(db(), section, changes)
      await runMaintenanceJob()
    })
    for (const [section, value] of Object.entries(before)) await writeSettings(db(), section, value)
    await runMaintenanceJob()
  },
})

/** Only on the map's page, since a route turns off the browser's cache. */
async function answerMapTiles(page) {
  const body = await aPng('#e3e7dc', 256, 256)
  await page.route('https://tile.openstreetmap.org/**', (route) => route.fulfill({ body, contentType: 'image/png' }))
}

/** Opens a page and waits until its scripts have taken over. */
export async function visit(page, path) {
  if (path.startsWith('/om-mig')) await answerMapTiles(page)
  const [response] = await Promise.all([page.goto(path), page.waitForResponse('**/api/auth/me')])
  return response
}

/** No axe violation at WCAG 2.2 AA, and no sideways scroll. */
export async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)))
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  // The top bar would turn in the middle of a check.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  // Axe takes a button that is scrolled half under the header for one that is too small.
  await page.evaluate(() => scrollTo(0, 0))
  // Every rule still runs, but axe does not describe each element that passes.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] })
  const { violations } = await axe.withTags(tags).setLegacyMode().analyze()
  await page.emulateMedia({ reducedMotion: null })
  expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
    [],
  )
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(
    0,
  )
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })
export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' })
export const field = (scope, label) => scope.getByLabel(label, { exact: true }).filter({ visible: true })
export const main = (page) => page.getByRole('main')

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(String(value))
}

export async function submitLogin(page, { email }, password = PASSWORD) {
  await fill(page, { 'E-post': email, Lösenord: password })
  await button(page, 'Logga in').click()
}

/** Gives the browser a new user's login, without the form and without opening a page. */
export async function giveLogin(page, role) {
  const user = await aCustomer({ role })
  const { name } = loginCookie()
  const value = await encode({ token: { sub: await openLogin(user.id) }, secret: process.env.AUTH_SECRET, salt: name })
  await page.context().addCookies([{ name, value, url: process.env.SITE_URL, httpOnly: true }])
  return user
}

/** Opens `path` as a new user. */
export async function logInAs(page, role, path = role === 'admin' ? '/admin' : '/user/profil') {
  const user = await giveLogin(page, role)
  await visit(page, path)
  return user
}

export async function putInCart(page, sizes) {
  await page.goto('/api/health')
  const cart = serializeCart(sizes.map((size) => ({ available: 99, picture: null, ...size })))
  await page.evaluate((stored) => localStorage.setItem('cart', stored), cart)
}

export const storedCart = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('cart')))

export async function payInSandbox(page) {
  await button(page, /^Beställ och betala/).click()
  await button(page, /^Betala /).click()
  await page.waitForURL('**/success?*')
}

/** Waits for a mail that the server sends, as the sandbox's public mailbox shows it. */
export async function mailTo(address, subject) {
  let found
  await expect
    .poll(async () => {
      const mails = await (await fetch(`${process.env.RESEND_BASE_URL}/mailbox.json`)).json()
      return (found = mails.findLast((mail) => mail.to === address && mail.subject.includes(subject)))
    })
    .toBeDefined()
  return found
}

export const linkIn = (mail, path) => new RegExp(`http\\S+${path}\\S*`).exec(mail.text)[0]
