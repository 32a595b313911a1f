import {
  button,
  DESKTOP,
  expect,
  expectAccessible,
  field,
  fill,
  link,
  main,
  PHONE,
  submitLogin,
  test,
  visit,
} from '../support/browser'
import { PUBLIC_PAGES } from '../support/pages'
import { aCustomer } from '../support/shop'

const UNLISTED = ['/login', '/register', '/forgot-password', '/reset-password/x', '/success', '/403']

const MISSING_PAGES = [
  '/products/999999',
  '/behandlingar/x',
  '/shop/kategori/x',
  '/shop/marke/x',
  '/ingredienser/x',
  '/rutiner/99',
  '/rutin/x',
]

test.describe('with JavaScript', () => {
  test.use({ expectedErrors: /status of 404.*(finns-inte|products\/999999)$/ })

  for (const path of [...PUBLIC_PAGES, ...UNLISTED, '/finns-inte', '/products/999999']) {
    test(`${path} is accessible at every width`, async ({ page }) => {
      await visit(page, path)
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1)
      for (const viewport of [DESKTOP, PHONE]) {
        await page.setViewportSize(viewport)
        await expectAccessible(page)
      }
      await page.setViewportSize({ width: 320, height: 640 })
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)

      await page.keyboard.press('Tab')
      await expect(link(page, 'Hoppa till innehållet')).toBeInViewport()
      await page.keyboard.press('Enter')
      await expect(main(page)).toBeFocused()
    })
  }
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, expectedErrors: /status of 404/ })

  test('every public page shows its content, and has its own title, a description, an address and a picture', async ({
    page,
    baseURL,
    request,
  }) => {
    const titles = new Set()
    const sitemap = await (await request.get('/sitemap.xml')).text()
    for (const path of PUBLIC_PAGES) {
      await page.goto(path)
      await expect(page.getByRole('heading', { level: 1 }), path).toBeVisible()
      titles.add(await page.title())
      const canonical = await page.locator('head link[rel=canonical]').getAttribute('href')
      expect(new URL(canonical).href).toBe(baseURL + path)
      const isIndexed = (await page.locator('meta[name=robots]').count()) === 0
      expect([isIndexed, sitemap.includes(`<loc>${baseURL + path}</loc>`)], path).toEqual(
        Array(2).fill(!path.startsWith('/ingredienser')),
      )
      await expect(page.locator('head meta[name=description]')).toHaveAttribute('content', /.{30}/)
      const picture = await request.get(await page.locator('meta[property="og:image"]').getAttribute('content'))
      expect(picture.headers()['content-type']).toBe('image/jpeg')
    }
    expect(titles.size).toBe(PUBLIC_PAGES.length)
    expect(titles).toContain('Lyster signatur i Uppsala · Salong Lyster')
  })

  test('the other pages show their content, and a product its price', async ({ page }) => {
    for (const path of [...UNLISTED, '/finns-inte']) {
      await page.goto(path)
      await expect(page.getByRole('heading', { level: 1 }), path).toBeVisible()
    }
    await page.goto('/products/1')
    await expect(main(page)).toContainText(/\d+\skr/)
  })

  test('a record that is gone is a true 404 that says so', async ({ page }) => {
    for (const path of MISSING_PAGES) {
      expect((await page.goto(path, { waitUntil: 'commit' })).status(), path).toBe(404)
      await expect(page.getByRole('heading', { name: 'Sidan finns inte' }), path).toBeVisible()
      await page.goto('about:blank')
    }
  })

  test('the shop can be searched and filtered', async ({ page }) => {
    await page.goto('/shop')
    await page.getByRole('searchbox').fill('ansiktsolja')
    await field(page, 'Myrvide').check()
    await button(page, 'Visa produkter').click()
    await expect(page.getByRole('article').first()).toContainText('Hjortron ansiktsolja')
    await expect(field(page, 'Myrvide')).toBeChecked()
  })

  test('forms keep what was typed, and go through', async ({ page }) => {
    await page.goto('/om-mig')
    await fill(page, { Namn: 'Kim', Meddelande: 'Utan skript' })
    await button(page, 'Skicka').click()
    await expect(field(page, 'E-post')).toHaveAccessibleDescription('Fyll i det här fältet.')
    await expect(field(page, 'Meddelande')).toHaveValue('Utan skript')

    await page.goto('/user/profil')
    await submitLogin(page, await aCustomer())
    await expect(page).toHaveURL('/user/profil')
  })
})

test('private pages are kept out of the index', async ({ request }) => {
  expect(await (await request.get('/robots.txt')).text()).toMatch(/Disallow: \/admin[^]*Sitemap: http/)
  for (const path of UNLISTED) {
    expect(await (await request.get(path)).text(), path).toContain('<meta name="robots" content="noindex"')
  }
})

test('search engines are told what each page is', async ({ page }) => {
  async function dataOn(path) {
    await page.goto(path)
    return (await page.locator('script[type="application/ld+json"]').allTextContents()).map((text) => JSON.parse(text))
  }
  const offer = { price: expect.stringMatching(/^\d+\.\d\d$/), priceCurrency: 'SEK' }
  expect(await dataOn('/')).toMatchObject([{ '@type': 'BeautySalon', address: { addressLocality: 'Uppsala' } }])
  expect(await dataOn('/products/2')).toMatchObject([
    { '@type': 'BreadcrumbList' },
    { '@type': 'ProductGroup', hasVariant: [{ offers: offer }, { offers: offer }] },
  ])
  expect((await dataOn('/behandlingar/lyster-signatur')).at(-1)).toMatchObject({ '@type': 'Service', offers: offer })
  expect((await dataOn('/events'))[0]).toMatchObject({ '@type': 'Event', startDate: expect.any(String) })
  expect((await dataOn('/kurser'))[0]).toMatchObject({ '@type': 'Course', offers: offer })
})
