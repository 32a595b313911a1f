// Finds every action, route and page in the build by itself, so that a new one cannot be left out.
import { readdirSync, readFileSync } from 'node:fs'
import { db } from '@/lib/plumbing/db'
import { DESKTOP, expect, expectAccessible, giveLogin, PHONE, test, visit } from '../support/browser'

const built = (file) => JSON.parse(readFileSync(`${process.env.BUILD_DIR}/${file}`, 'utf8'))

/** The only routes under /api that are not for admins. Each has a guard and tests of its own. */
const OPEN_ROUTES = [
  '/api/health',
  '/api/page-mark',
  '/api/cart',
  '/api/cart/checkouts',
  '/api/shop',
  '/api/shop/suggestions',
  '/api/auth/me',
  '/api/stripe/webhook',
  '/api/resend/webhook',
  '/api/newsletter/leave/[token]',
  '/api/jobs/maintenance',
]

function adminPaths(kind) {
  return Object.entries(built('app-path-routes-manifest.json'))
    .filter(([file, path]) => file.endsWith(`/${kind}`) && /^\/(admin|api)/.test(path) && !OPEN_ROUTES.includes(path))
    .map(([, path]) => path)
}

let orderId

async function withRealIds(path) {
  orderId ??= (await db().order.findFirstOrThrow({ where: { checkoutState: 'paid', status: 'shipped' } })).id
  return path.replace('[id]', path.includes('orders') ? orderId : '1')
}

function actionsIn(folders) {
  return Object.entries(built('server/server-reference-manifest.json').node)
    .filter(([, { filename }]) => folders.test(filename))
    .map(([id, { workers, filename, exportedName }]) => ({
      id,
      name: `${filename} ${exportedName}`,
      page: Object.keys(workers)[0],
    }))
}

const adminActions = () => actionsIn(/^(app|components)\/admin\//)

test("every action on a customer's own account refuses a visitor", async ({ request }) => {
  const actions = actionsIn(/^app\/\(site\)\/user\/profil\//)
  expect(actions.map(({ name }) => name).join()).toContain('askForCode')
  for (const { id, name } of actions) {
    const response = await request.post('/user/profil', { headers: { 'next-action': id }, data: '[{}]' })
    expect(await response.text(), name).toContain('Du är inte inloggad')
  }
})

test('the build holds every admin action that the source does', () => {
  const files = readdirSync('app/admin', { recursive: true }).filter((file) => /\.tsx?$/.test(file))
  const sources = files
    .map((file) => readFileSync(`app/admin/${file}`, 'utf8'))
    .filter((text) => text.includes("'use server'"))
  expect(adminActions()).toHaveLength(sources.join('\n').match(/^export /gm).length)
})

for (const [who, refusal] of [
  ['visitor', 'Du är inte inloggad'],
  ['customer', 'Du har inte behörighet'],
]) {
  test(`every admin action, route and page refuses a ${who}`, async ({ page }) => {
    if (who === 'customer') await giveLogin(page, 'customer')
    for (const { id, name, page: file } of adminActions()) {
      const path = await withRealIds(file.replace(/^app|\/page$/g, ''))
      const response = await page.request.post(path, { headers: { 'next-action': id }, data: '[{"id":1}]' })
      expect(await response.text(), name).toContain(refusal)
    }
    for (const path of adminPaths('route')) {
      const statuses = []
      for (const method of ['GET', 'POST', 'PUT', 'PATCH', 'DELETE']) {
        statuses.push((await page.request.fetch(await withRealIds(path), { method, maxRedirects: 0 })).status())
      }
      expect(
        statuses.filter((status) => ![307, 401, 403, 405].includes(status)),
        path,
      ).toEqual([])
    }
    for (const path of adminPaths('page')) {
      // The middleware lets a POST through, so this reaches the page's own guard.
      for (const method of ['GET', 'POST']) {
        const response = await page.request.fetch(await withRealIds(path), { method, maxRedirects: 0 })
        expect(response.headers().location, `${method} ${path}`).toMatch(who === 'visitor' ? /^\/login\?/ : /^\/403/)
      }
    }
  })
}

test('every admin page is accessible on a phone, and none scrolls sideways at any width', async ({ page }) => {
  test.slow()
  await giveLogin(page, 'admin')
  for (const path of adminPaths('page')) {
    await page.setViewportSize(PHONE)
    expect((await visit(page, await withRealIds(path))).status(), path).toBe(200)
    await expectAccessible(page)
    for (const width of [320, 768, DESKTOP.width]) {
      await page.setViewportSize({ width, height: 800 })
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width)
    }
  }
})
