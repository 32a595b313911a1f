import AxeBuilder from '@axe-core/playwright'
import { FIRST_MENU } from '@/lib/settings/menu'
import { button, expect, expectAccessible, link, PHONE, test, visit } from '../support/browser'

async function openWithStoppedClock(page, path) {
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 10_000)
  await visit(page, path)
  return page.getByRole('banner')
}

test('the top bar turns every three seconds, and rests on hover, focus and reduced motion', async ({ page }) => {
  await page.mouse.move(700, 600)
  const bar = (await openWithStoppedClock(page, '/')).getByRole('link').first()
  async function expectAfter(ms, text) {
    await page.clock.runFor(ms)
    await expect(bar).toHaveText(text)
  }
  await expectAfter(2900, 'Boka behandling och kurs')
  await expectAfter(100, 'Köp hudvård online')
  await expectAfter(3000, 'Hitta till salongen')
  await expect(bar).toHaveAttribute('target', '_blank')

  await bar.hover()
  await expectAfter(3000, 'Hitta till salongen')
  await page.mouse.move(700, 600)
  await bar.focus()
  await expectAfter(3000, 'Hitta till salongen')
  await bar.blur()
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expectAfter(3000, 'Hitta till salongen')
  await page.emulateMedia({ reducedMotion: null })
  await expectAfter(3000, 'Boka behandling och kurs')
})

test('the header hides beyond 50 px, looking every 200 ms, and returns on scrolling up and on focus', async ({
  page,
}) => {
  const header = await openWithStoppedClock(page, '/shop')
  async function scroll(y, ms = 200) {
    await page.evaluate(
      (top) =>
        new Promise((done) => {
          addEventListener('scroll', done, { once: true })
          scrollTo(0, top)
        }),
      y,
    )
    await page.clock.runFor(ms)
  }
  const hidden = /-translate-y-full/
  await scroll(50)
  await expect(header).not.toHaveClass(hidden)
  await scroll(51, 199)
  await expect(header).not.toHaveClass(hidden)
  await page.clock.runFor(1)
  await expect(header).toHaveClass(hidden)
  await scroll(600)
  await expect(link(header, 'Kurser')).not.toBeInViewport()
  await scroll(500)
  await expect(link(header, 'Kurser')).toBeInViewport()
  await scroll(900)
  await link(header, 'Kurser').focus()
  await expect(header).not.toHaveClass(hidden)
})

test('the burger menu locks the page, and closes on navigation, which starts at the top', async ({ page }) => {
  await page.setViewportSize(PHONE)
  await visit(page, '/shop')
  await page.evaluate(() => scrollTo(0, 40))
  await button(page, 'Öppna menyn').click()
  const menu = page.getByRole('dialog', { name: 'Meny' })
  await expect(menu.getByRole('link')).toHaveText([
    'Behandlingar',
    'Produkter',
    'Presentkort',
    'Event',
    'Kurser',
    'Salongen',
    'Frågor',
    'Boka tid',
  ])
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden')
  await expectAccessible(page)

  await link(menu, 'Kurser').click()
  await expect(page).toHaveURL('/kurser')
  await expect(menu).toBeHidden()
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible')
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0)
})

test('a page starts at the top also when its link has a fragment, and Back returns to the place', async ({ page }) => {
  await page.setViewportSize(PHONE)
  await visit(page, '/behandlingar/lyster-signatur')
  const aftercare = link(page, 'Före och efter besöket')
  await aftercare.scrollIntoViewIfNeeded()
  const scrolled = () => page.evaluate(() => scrollY)
  await aftercare.click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('behandlingen')
  expect(await scrolled()).toBe(0)
  await page.goBack()
  await expect(aftercare).toBeInViewport()
  expect(await scrolled()).toBeGreaterThan(0)
})

test('a notice shows between its dates only', async ({ page, setting }) => {
  await setting('notice', { text: 'Stängt i påsk', from: '2020-01-01', to: '2099-01-01' })
  await visit(page, '/')
  await expect(page.getByText('Stängt i påsk')).toBeVisible()
  await setting('notice', { to: '2020-01-02' })
  await visit(page, '/')
  await expect(page.getByText('Stängt i påsk')).toBeHidden()
})

test('the salon’s name is whole and clear of the menu', async ({ page, setting }) => {
  // The longest menu that stands beside it.
  await setting('menu', { items: FIRST_MENU.filter(({ path }) => path !== '/presentkort') })
  await visit(page, '/kurser')
  const logo = link(page, /startsida$/).first()
  await page.setViewportSize({ width: 1280, height: 800 })
  const last = await page.getByRole('navigation', { name: 'Huvudmeny' }).getByRole('link').last().boundingBox()
  expect((await logo.boundingBox()).x - last.x - last.width).toBeGreaterThanOrEqual(32)
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 640 })
    const hidden = await logo
      .locator('span')
      .evaluate((name) => [name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight])
    expect(hidden, `at ${width} px`).toEqual([0, 0])
  }
})

test('the top bar can be read and tapped while it turns', async ({ page }) => {
  await page.mouse.move(700, 600)
  await page.goto('/kopvillkor')
  await page.getByRole('banner').evaluate(async (header) => {
    const { target } = await new Promise((resolve) => header.addEventListener('transitionrun', resolve))
    const [turning] = target.getAnimations()
    turning.pause()
    turning.currentTime = 100
  })
  const axe = new AxeBuilder({ page }).include('header').withRules(['color-contrast', 'target-size'])
  expect((await axe.setLegacyMode().analyze()).violations.map(({ id }) => id)).toEqual([])
})
