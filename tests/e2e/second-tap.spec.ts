import { addDays } from '@/lib/plumbing/days'
import { db } from '@/lib/plumbing/db'
import { today } from '@/lib/plumbing/time'
import { expectToast, openEditForm, submit } from '../support/admin'
import { button, expect, field, fill, giveLogin, main, PHONE, storedCart, test, visit } from '../support/browser'
import { loseNextAnswer, tapTwice } from '../support/mishaps'
import { aPaidOrder, aSize, orderOf, PASSWORD, stockOf, unique } from '../support/shop'

test.use({ viewport: PHONE, hasTouch: true, expectedErrors: /ERR_FAILED/ })

test('a double tap closes one case, also on a slow phone, and takes an order one step', async ({ page }) => {
  const name = unique()
  const message = { name, email: 'kim@example.com', message: 'Hej' }
  await db().contactMessage.createMany({ data: [message, message, message] })
  const open = () => db().contactMessage.count({ where: { name, handledAt: null } })
  await giveLogin(page, 'admin')
  await visit(page, `/admin/messages?q=${name}`)
  await tapTwice(button(page, 'Markera som klart').first(), 350)
  await expectToast(page, 'markerat som klart')
  expect(await open()).toBe(2)
  await button(page, 'Öppna igen').click()
  await expect.poll(open).toBe(3)
  await visit(page, `/admin/messages?q=${name}`)
  await tapTwice(button(page, 'Markera som klart').first(), 350, { lateMs: 2000 })
  await expect(button(page, 'Markera som klart')).toHaveCount(2)
  expect(await open()).toBe(2)

  const order = await aPaidOrder([await aSize()])
  await visit(page, `/admin/orders/${order.id}`)
  await tapTwice(button(page, 'Markera som redo att hämtas'), 700, { device: 'mouse' })
  await expect(button(page, 'Markera som uthämtad')).toHaveAttribute('aria-busy', 'false')
  expect((await orderOf(order)).status).toBe('ready')
})

test('one sale takes one jar, however it is tapped or retried, and the next sale takes another', async ({ page }) => {
  const size = await aSize({ stock: 9 })
  await giveLogin(page, 'admin')
  await visit(page, `/admin/stock?q=${encodeURIComponent(size.name)}`)
  const sell = button(page, /^Sålde en/)
  await tapTwice(sell, 300)
  await expectToast(page, 'nu 8 i lager')

  await loseNextAnswer(page)
  await sell.click()
  await expectToast(page, 'ingen kontakt')
  await sell.click()
  await expectToast(page, 'nu 7 i lager. Försäljningen var redan sparad')

  await sell.click()
  await expectToast(page, 'nu 6 i lager')
  expect((await stockOf(size)).onHand).toBe(6)
})

test('after a retry, the admin shows what the try without an answer did', async ({ page }) => {
  const { content } = await db().letter.findFirstOrThrow()
  const { id } = await db().letter.create({ data: { subject: 'Sommartider', content, testedVersion: 0 } })
  await giveLogin(page, 'admin')
  await visit(page, `/admin/letters/${id}`)
  await field(page, 'Senare').check()
  await field(page, 'Dag och klockslag').fill(`${addDays(today(), 2)}T09:00`)
  await loseNextAnswer(page)
  await button(page, /^Skicka till/).click()
  await expect(main(page)).toContainText('ingen kontakt')
  await submit(page, /^Skicka till/, 'Brevet skickas den')
  await submit(page, 'Stoppa', 'ett utkast igen')
})

test('a failure comes into view, although the pinned button is screens above it', async ({ page }) => {
  await giveLogin(page, 'admin')
  await openEditForm(page, '/admin/pages', 'Hud i torr luft')
  await loseNextAnswer(page)
  await button(page, 'Uppdatera').tap()
  await expect(page.getByText('ingen kontakt')).toBeInViewport({ ratio: 1 })
})

test('a message whose answer was lost is received once, also across a reload', async ({ page }) => {
  const name = unique()
  await visit(page, '/om-mig')
  const form = page.getByRole('form', { name: 'Kontakt' })
  await fill(form, { Namn: name, 'E-post': 'kim@example.com', Meddelande: 'Hej' })
  await loseNextAnswer(page)
  await button(form, 'Skicka').click()
  await expect(form).toContainText('ingen kontakt')
  await visit(page, '/om-mig')
  await expect(field(form, 'Namn')).toHaveValue(name)
  await button(form, 'Skicka').click()
  await expect(form).toContainText('Tack!')
  expect(await db().contactMessage.count({ where: { name } })).toBe(1)
})

test('a tap on the dimming only closes the sheet, and a stepper counts every tap', async ({ page }) => {
  await visit(page, '/shop')
  await button(page, /välj storlek för/)
    .nth(1)
    .tap()
  const sheet = page.getByRole('dialog', { name: /^Välj storlek/ })
  await expect(sheet).toBeVisible()
  const card = await main(page).locator('a[href^="/products/"]').first().boundingBox()
  await page.touchscreen.tap(card.x + 20, Math.max(card.y + 20, 150))
  await expect(sheet).toBeHidden()
  await page.waitForTimeout(500)
  await expect(page).toHaveURL('/shop')

  await visit(page, `/products/${(await aSize()).productId}`)
  await tapTwice(button(page, 'Öka antalet'), 150)
  await tapTwice(button(page, 'LÄGG I VARUKORG'), 150)
  expect(await storedCart(page)).toMatchObject([{ quantity: 3 }])
})

test('a double tap after a field error still leads on to the checkout', async ({ page }) => {
  await visit(page, '/register?redirect=%2Fcheckout')
  await fill(page, { Förnamn: 'Kim', Efternamn: 'Prov', 'E-post': 'kim', Lösenord: PASSWORD })
  await button(page, 'Skapa konto').click()
  await expect(main(page).getByRole('alert')).toBeVisible()
  await fill(page, { 'E-post': `${unique()}@example.com` })
  await tapTwice(button(page, 'Skapa konto'), 150)
  await expect(page).toHaveURL('/checkout')
})
