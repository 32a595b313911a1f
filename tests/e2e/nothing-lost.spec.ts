import { db } from '@/lib/plumbing/db'
import { moveStock } from '@/lib/stock/ledger'
import { choosePicture, expectToast, openEditForm, openNewForm, submit } from '../support/admin'
import { button, expect, field, fill, link, giveLogin, main, submitLogin, test, visit } from '../support/browser'
import { outdateNextAction, translate } from '../support/mishaps'
import { aSize, PASSWORD, unique } from '../support/shop'

test.use({ expectedErrors: /ERR_FAILED|ERR_INTERNET_DISCONNECTED|status of 409/ })

const aProduct = (name) => ({
  Namn: name,
  Beskrivning: 'Text',
  Ingredienser: 'Aqua',
  Storlek: '50 ml',
  'Pris (kr)': 100,
  Lager: 1,
})

test('a new product outlasts a new brand, a link, Back, a reload and a new login', async ({ page }) => {
  const name = unique()
  const admin = await giveLogin(page, 'admin')
  await openNewForm(page, '/admin/products')
  await fill(page, aProduct(name))
  await choosePicture(page, 'Huvudbild')
  await button(page, 'En storlek till').click()
  await fill(page.getByRole('group', { name: 'Storlek 2' }), { Storlek: '100 ml', 'Pris (kr)': 180, Lager: 2 })
  for (const title of ['Nytt märke', 'Ny kategori', 'Ny egenskap']) {
    await button(page, title).click()
    await fill(page.getByRole('dialog', { name: title }), { Namn: `${title} ${name}` })
    await submit(page, 'Lägg till och välj', 'lagt till och valt')
  }
  await expect(button(page, /^Ta bort bilden/)).toBeVisible()

  await link(page, 'Importera').click()
  await page.waitForURL('/admin/import')
  await page.goBack()
  await expect(field(page, 'Namn')).toHaveValue(name)
  await db().login.deleteMany({ where: { userId: admin.id } })
  await page.reload()
  await submitLogin(page, admin)
  await expect(main(page)).toContainText('Det du skrev senast är kvar')
  await submit(page, 'Lägg till', 'Produkt skapad!')

  const include = {
    brand: true,
    category: true,
    properties: true,
    pictures: true,
    variants: { orderBy: { id: 'asc' } },
  }
  expect(await db().product.findFirst({ where: { name }, include })).toMatchObject({
    brand: { name: `Nytt märke ${name}` },
    category: { name: `Ny kategori ${name}` },
    properties: [{ name: `Ny egenskap ${name}` }],
    pictures: [{}],
    variants: [{ size: '50 ml' }, { size: '100 ml', onHand: 2 }],
  })
  await openNewForm(page, '/admin/products')
  await expect(field(page, 'Namn')).toHaveValue('')
})

test('changes wait in the original while she makes a copy, until she starts over', async ({ page }) => {
  const { name } = await aSize()
  await giveLogin(page, 'admin')
  await openEditForm(page, '/admin/products', name)
  await fill(page, { Beskrivning: 'Ny text' })
  await button(page, 'Duplicera').click()
  await expect(field(page, 'Namn')).toHaveValue(`${name} (kopia)`)
  await page.goBack()
  await expect(field(page, 'Beskrivning')).toHaveValue('Ny text')
  await button(page, 'Börja om').click()
  await expect(field(page, 'Beskrivning')).toHaveValue('En kräm att prova med.')
})

test('a save stops and says why when the photo that it waits for fails', async ({ page }) => {
  const name = unique()
  await giveLogin(page, 'admin')
  await openNewForm(page, '/admin/products')
  await fill(page, aProduct(name))
  const upload = new Promise((resolve) => page.route('**/api/uploads?hel', resolve))
  await choosePicture(page, 'Huvudbild')
  await button(page, 'Lägg till').click()
  await (await upload).abort()
  await expect(main(page)).toContainText(/Inget är sparat.*Huvudbild: Filen kunde inte laddas upp/s)
  expect(await db().product.count({ where: { name } })).toBe(0)
  await submit(page, 'Lägg till', 'Produkt skapad!')
})

test('a form says why it was not sent, and keeps its text: too long, offline, or from before an update', async ({
  page,
  context,
}) => {
  await giveLogin(page, 'customer')
  await visit(page, '/user/profil')
  await page.getByText('Ändra uppgifter').click()
  const form = page.getByRole('form', { name: 'Uppgifter' })
  await fill(form, { Förnamn: 'x'.repeat(1_200_000) })
  await button(form, 'Spara').click()
  await expect(form).toContainText('för mycket text')

  await fill(form, { Förnamn: 'Lo', Lösenord: PASSWORD })
  await context.setOffline(true)
  await button(form, 'Spara').click()
  await expect(form).toContainText('ingen kontakt')
  await context.setOffline(false)

  await outdateNextAction(page)
  await button(form, 'Spara').click()
  await expectToast(page, 'sidan laddades om')
  await expect(field(form, 'Förnamn')).toHaveValue('Lo')
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(PASSWORD)

  await fill(form, { Lösenord: PASSWORD })
  await button(form, 'Spara').click()
  await expect(form).toContainText('Dina uppgifter är uppdaterade!')
  await expect(field(form, 'Lösenord')).toHaveValue('')
})

test('a post of over a megabyte to a page is refused in Swedish', async ({ request }) => {
  const response = await request.post('/om-mig', { multipart: { message: 'x'.repeat(1_200_000) } })
  expect([response.status(), await response.text()]).toEqual([413, expect.stringContaining('för mycket text')])
})

test('figures and sizes follow her choice on a translated page, and a link from the cart', async ({ page }) => {
  const { productId, name } = await aSize({ size: '30 ml', priceOre: 300_00 })
  const large = await db().variant.create({
    data: { productId, size: '50 ml', priceOre: 400_00, listPriceOre: 400_00, position: 1 },
  })
  await moveStock(db(), [{ variantId: large.id, change: 2, reason: 'delivery' }])
  await visit(page, `/products/${productId}`)
  const comparison = main(page).getByText('Jfr-pris').first().locator('xpath=ancestor-or-self::span')
  const ofSmall = await comparison.textContent()
  await button(page, 'LÄGG I VARUKORG').click()

  await translate(page)
  await page.getByRole('radio', { name: '50 ml' }).check()
  await expect(comparison).toHaveText(/^Jfr-pris 8\s?00/)
  await expect(main(page)).toContainText('Bara 2 kvar')

  await page
    .getByRole('banner')
    .getByRole('button', { name: /varukorg/i })
    .press('Enter')
  const drawer = page.getByRole('dialog')
  await expect(link(drawer, name)).toBeVisible()
  await translate(page)
  await button(drawer, 'Öka antalet').click()
  await expect(drawer.getByRole('listitem').first()).toContainText('600')
  await link(drawer, name).click()
  await expect(page.getByRole('radio', { name: '30 ml' })).toBeChecked()
  await expect(comparison).toHaveText(ofSmall)
})
