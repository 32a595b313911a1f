import { db } from '@/lib/plumbing/db'
import { expect, giveLogin, main, test } from '../support/browser'

test.use({ expectedErrors: /status of 500|Server Components render|React error #441/ })

test.beforeEach(() => db().$executeRaw`ALTER TABLE "Brand" RENAME TO "Gone"`)
test.afterEach(() => db().$executeRaw`ALTER TABLE "Gone" RENAME TO "Brand"`)

test('an admin page that cannot be loaded names what is missing', async ({ page }) => {
  await giveLogin(page, 'admin')
  await page.goto('/admin/brands')
  await expect(main(page)).toContainText('Fel vid hämtning av märken')
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('a page that cannot be loaded apologises', async ({ page }) => {
    expect((await page.goto('/shop?q=olja')).status()).toBe(500)
    await expect(main(page)).toContainText('Vi kunde inte hämta sidan just nu')
  })
})
