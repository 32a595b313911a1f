import { db } from '@/lib/plumbing/db'
import {
  button,
  expect,
  expectAccessible,
  field,
  link,
  main,
  PHONE,
  putInCart,
  storedCart,
  test,
  visit,
} from '../support/browser'
import { aSize, times } from '../support/shop'

const names = (page) => page.getByRole('article').getByRole('heading')

test('search, sort, filters and pages live in the address and survive Back', async ({ page }) => {
  await visit(page, '/shop')
  await expect(names(page)).toHaveCount(24)
  await link(page, 'Nästa sida').click()
  await expect(main(page)).toContainText('Sida 2 av')

  await field(page, 'Myrvide').check()
  await expect(page).toHaveURL('/shop?marke=myrvide')
  await expect(field(page, 'Myrvide')).toBeFocused()
  await expect(field(page, 'Alla märken')).not.toBeChecked()
  await field(page, 'Sortera').selectOption('Namn, Ö–A')
  await expect(names(page).first()).toContainText('Ängsull')
  await field(page, 'Kropp').check()
  await expect(page).toHaveURL('/shop?sort=namn-o-a&kategori=kropp&marke=myrvide')
  await expect(names(page).first()).not.toContainText('Ängsull')

  await page.goBack()
  await expect(field(page, 'Kropp')).not.toBeChecked()
  await expect(names(page).first()).toContainText('Ängsull')
  await field(page, 'Alla märken').check()
  await expect(page).toHaveURL('/shop?sort=namn-o-a')

  await page.getByRole('searchbox').fill('finns inte alls')
  await button(page, 'Sök').click()
  await expect(main(page)).toContainText('Inga produkter hittades')
  await link(page, 'Visa alla produkter').click()
  await expect(names(page)).toHaveCount(24)
})

test('a query takes effect however she came to the cached shop page', async ({ page }) => {
  await visit(page, '/')
  await page.waitForLoadState('networkidle')
  for (const brand of ['Myrvide', 'Kobbesund']) {
    await link(page.getByRole('banner'), 'Produkter').click()
    await expect(names(page)).toHaveCount(24)
    await field(page, brand).check()
    await expect(names(page)).toHaveCount(await db().product.count({ where: { brand: { name: brand } } }))
  }
})

test('on a phone a tick changes the list in place, and leaves the sheet, its scroll and the focus alone', async ({
  page,
}) => {
  await page.setViewportSize(PHONE)
  await visit(page, '/shop/kategori/ansikte')
  page.on('load', () => expect.soft('a page load').toBeNull())
  await page.evaluate(() => scrollTo(0, 40))
  await button(page, 'Filtrera').click()
  const box = field(page, 'Kobbesund')
  const count = await db().product.count({
    where: { brand: { name: 'Kobbesund' }, category: { parent: { slug: 'ansikte' } } },
  })
  // Or the cards that are rendered after the first screen's would go untested.
  expect(count).toBeGreaterThan(4)
  await expect(box).toHaveAccessibleDescription(`${count} produkter`)
  await box.scrollIntoViewIfNeeded()
  const place = async () => [await box.boundingBox(), await page.evaluate(() => scrollY)]
  const before = await place()

  await box.check()
  await expect(button(page, `Visa ${count} produkter`)).toBeVisible()
  await expect(page).toHaveURL('/shop?kategori=ansikte&marke=kobbesund')
  await expect(box).toBeFocused()
  expect(await place()).toEqual(before)
  await expectAccessible(page)
  await button(page, `Visa ${count} produkter`).click()
  await expect(names(page)).toHaveCount(count)
  await expect(box).toBeHidden()

  await names(page).last().click()
  await expect(page).toHaveURL(/products/)
  await page.goBack()
  await expect(names(page)).toHaveCount(count)
  await expect(names(page).last()).toBeInViewport()
  await page.goBack()
  await expect(link(page, 'Ta bort filtret Kobbesund')).toBeHidden()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ansikte')

  await link(page, 'Ta bort filtret Ansikte').click()
  await expect(page).toHaveTitle(/^Produkter · /)
  await expect(page.getByRole('navigation', { name: 'Brödsmulor' })).toBeHidden()
  await page.goBack()
  await expect(page).toHaveTitle(/^Ansikte · /)
})

test('Back just after a tick takes the tick back', async ({ page }) => {
  await visit(page, '/shop')
  const before = await names(page).allTextContents()
  const box = field(page, 'Kobbesund')
  const devtools = await page.context().newCDPSession(page)
  // So slow that the router has not rendered the tick's address by then.
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 20 })
  await box.evaluate(async (input) => {
    input.click()
    history.back()
    await new Promise((resolve) => addEventListener('popstate', resolve))
  })
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await expect(page).toHaveURL('/shop')
  await expect(box).not.toBeChecked()
  await expect(names(page)).toHaveText(before)
})

test.describe(() => {
  test.use({ expectedErrors: /api\/shop/ })

  test('a late answer never replaces a newer one, and a lost one can be asked for again', async ({ page }) => {
    await visit(page, '/shop')
    let release
    const held = new Promise((resolve) => (release = resolve))
    await page.route('**/api/shop?marke=myrvide', (route) => held.then(() => route.continue()))
    await page.route('**/api/shop?*sort=*', (route) => route.abort(), { times: 1 })
    await field(page, 'Myrvide').check()
    const waiting = main(page).locator('[aria-busy=true]')
    await expect(waiting).toHaveCSS('opacity', '0.5')
    await field(page, 'Kobbesund').check()
    const count = await db().product.count({ where: { brand: { name: { in: ['Myrvide', 'Kobbesund'] } } } })
    await expect(names(page)).toHaveCount(count)
    await expect(waiting).toHaveCount(0)
    release()
    await page.waitForResponse('**/api/shop?marke=myrvide')

    await field(page, 'Sortera').selectOption('Namn, Ö–A')
    await expect(main(page).getByRole('alert')).toContainText('Listan kunde inte hämtas')
    await expect(names(page)).toHaveCount(count)
    await link(page, 'Försök igen').click()
    await expect(names(page).first()).toHaveText('Ö ögongel')
  })
})

test('a product opens on its first size in stock, or on the size that the link names', async ({ page }) => {
  const { id, variants } = await db().product.findFirstOrThrow({
    where: { name: 'Enbär ansiktsvatten' },
    include: { variants: { orderBy: { position: 'asc' } } },
  })
  await visit(page, `/products/${id}`)
  await expect(page.getByRole('radio', { name: '200 ml' })).toBeChecked()
  await expect(main(page)).toContainText('349 krJfr-pris 1 745 kr/l')

  const picture = page.getByRole('img', { name: 'Enbär ansiktsvatten' })
  const first = await picture.getAttribute('src')
  await button(page, 'Visa bild 2 av 2').click()
  await expect(picture).not.toHaveAttribute('src', first)

  await visit(page, `/products/${id}?storlek=${variants[0].id}`)
  await expect(page.getByRole('radio', { name: /Slutsåld/ })).toBeChecked()
  await expect(button(page, 'Slutsåld')).toBeDisabled()
})

test('the quantity runs from 1 to 99, and never past the stock', async ({ page }) => {
  const jar = await aSize({ stock: 3 })
  await visit(page, `/products/${jar.productId}`)
  await expect(button(page, 'Minska antalet')).toBeDisabled()
  await button(page, 'Öka antalet').click()
  await button(page, 'LÄGG I VARUKORG').click()
  await button(page, 'LÄGG I VARUKORG').click()
  await expect(
    page.getByText(`Förlåt, endast 3 enheter finns tillgängliga för ${jar.name} (Storlek: 50 ml)`),
  ).toBeVisible()
  expect(await storedCart(page)).toMatchObject([{ quantity: 2 }])

  await button(page, 'Öka antalet').focus()
  for (let press = 0; press < 100; press++) await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: /^Antal/ })).toHaveText('99')
})

test('the pop-up shows what was added, for five seconds', async ({ page }) => {
  const jar = await aSize()
  await page.clock.install()
  await visit(page, `/products/${jar.productId}`)
  await page.clock.pauseAt(Date.now() + 30_000)
  await button(page, 'LÄGG I VARUKORG').click()
  const popup = page.getByRole('status').filter({ hasText: 'Tillagd i varukorgen!' })
  await expect(popup).toContainText(`${jar.name}50 ml · 249 krSumma 249,00 kr`)
  await page.clock.runFor(4900)
  await expect(popup).toBeVisible()
  await page.clock.runFor(100)
  await expect(popup).toBeHidden()
})

test('two tabs agree on the cart, and minus on the last unit removes the line', async ({ page, context }) => {
  const jar = await aSize()
  const tab = await context.newPage()
  for (const each of [page, tab]) await visit(each, `/products/${jar.productId}`)
  await button(tab, 'LÄGG I VARUKORG').click()
  await button(page, 'Varukorg, 1 vara').click()

  const drawer = page.getByRole('dialog', { name: 'DIN KUNDKORG' })
  await button(drawer, 'Öka antalet').click()
  await expect(drawer).toContainText('SUMMA498,00 kr')
  await expect(button(tab, 'Varukorg, 2 varor')).toBeVisible()
  await button(drawer, 'Minska antalet').click()
  await button(drawer, 'Minska antalet').click()
  await expect(drawer).toContainText('Inga varor i din korg, Gå och shoppa! här')
  await page.mouse.click(20, 400)
  await expect(drawer).toBeHidden()
})

test('the drawer says when a price has changed or a size is gone', async ({ page }) => {
  const [dearer, gone] = [await aSize(), await aSize({ status: 'archived' })]
  await putInCart(page, [times(2, { ...dearer, priceOre: 199_00 }), gone])
  await visit(page, '/')
  await button(page, 'Varukorg, 3 varor').click()
  const drawer = page.getByRole('dialog')
  await expect(drawer).toContainText('från 199 kr till 249 kr')
  await expect(drawer).toContainText(`${gone.name}, 50 ml säljs inte längre`)
  await expect(drawer).toContainText('SUMMA498,00 kr')
})
