import sharp from 'sharp'
import { db } from '@/lib/plumbing/db'
import { mediaStore } from '@/lib/plumbing/media/store'
import { choosePicture, expectToast, openEditForm, openNewForm, publicText, submit } from '../support/admin'
import {
  button,
  expect,
  expectAccessible,
  field,
  fill,
  link,
  giveLogin,
  main,
  PHONE,
  test,
  visit,
} from '../support/browser'
import { A_HEIC, aPhonePhoto } from '../support/pictures'
import { aCustomer, aSize, checkOut, stockOf, unique } from '../support/shop'

test.use({ viewport: PHONE })
test.beforeEach(({ page }) => giveLogin(page, 'admin'))

test('three phone photos of one name are kept upright and clean, and HEIC is explained without losing anything', async ({
  page,
}) => {
  const [name, photo] = [`Fotad ${unique()}`, await aPhonePhoto()]
  expect(photo.length).toBeGreaterThan(7_000_000)
  await openNewForm(page, '/admin/products')
  await fill(page, {
    Namn: name,
    Beskrivning: 'Text',
    Ingredienser: 'Aqua',
    Storlek: '50 ml',
    'Pris (kr)': 'dyr',
    Lager: 1,
  })
  await choosePicture(page, 'Huvudbild', A_HEIC)
  await expect(main(page)).toContainText('Bilden är i formatet HEIC')

  for (const label of ['Huvudbild', 'Bild 2', 'Bild 3']) await choosePicture(page, label, photo, 'IMG_0001.jpg')
  await button(page, 'Lägg till').click()
  await expect(field(page, 'Pris (kr)')).toHaveAccessibleDescription(/Skriv ett belopp/, { timeout: 40_000 })
  await expect(button(page, /^Ta bort bilden/)).toHaveCount(3)
  await fill(page, { 'Pris (kr)': 100 })
  await submit(page, 'Lägg till', 'Produkt skapad!')

  const pictures = await db().productPicture.findMany({ where: { product: { name } } })
  expect(new Set(pictures.map(({ key }) => key)).size).toBe(3)
  for (const { key } of pictures) {
    const { width, height, exif } = await sharp(await mediaStore().read(key)).metadata()
    expect([width, height, exif]).toEqual([1500, 2000, undefined])
  }
})

test('the upload route refuses more than 4 MB', async ({ page }) => {
  expect((await page.request.post('/api/uploads', { data: Buffer.alloc(4 * 1024 * 1024 + 1) })).status()).toBe(413)
})

test('a copy opens as a hidden draft, and gets a second size with a barcode', async ({ page }) => {
  const { name } = await aSize({ ingredients: 'Aqua' })
  await openEditForm(page, '/admin/products', name)
  await button(page, 'Duplicera').click()
  await expect(field(page, 'Namn')).toHaveValue(`${name} (kopia)`)
  await button(page, 'En storlek till').click()
  const second = page.getByRole('group', { name: 'Storlek 2' })
  await second.getByText('Inköpspris, artikelnummer, streckkod').click()
  await fill(second, { Storlek: '100 ml', 'Pris (kr)': 400, Lager: 2, Streckkod: '7300000000011' })
  await submit(page, 'Uppdatera', 'Produkt sparad!')

  const copy = await db().product.findFirstOrThrow({
    where: { name: `${name} (kopia)` },
    include: { variants: { orderBy: { id: 'asc' } } },
  })
  expect(copy.variants).toMatchObject([{ onHand: 0 }, { onHand: 2, barcode: '7300000000011' }])
  expect((await page.request.get(`/products/${copy.id}`)).status()).toBe(404)
})

test('a sale takes two taps from the dashboard and a delivery three, with undo and history', async ({ page }) => {
  const jar = await aSize({ name: `Aa ${unique()}`, stock: 1 })
  const title = `${jar.name}, 50 ml`
  await visit(page, '/admin')
  await link(page.getByRole('banner'), 'Lager').click()
  await button(page, `Sålde en: ${title}`).click()
  await expect(page.getByText(`${title}: nu 0 i lager.`)).toBeVisible()
  expect(await publicText(page, `/products/${jar.productId}`)).not.toContain('kvar i lager')
  await submit(page, 'Ångra', 'Ändringen är ångrad.')

  await button(page, `Fyll på eller ändra: ${title}`).click()
  await expect(field(page, 'Antal')).toBeFocused()
  await page.keyboard.type('12')
  await expectAccessible(page)
  await submit(page, 'Spara', 'nu 13 i lager')
  await link(page, jar.name).click()
  await expect(main(page)).toContainText(/Leverans\+12.*Ångrad: Såld i salongen\+1/)
  await expectAccessible(page)
})

test("selling a held jar offers to end the web customer's checkout", async ({ page }) => {
  const jar = await aSize({ stock: 1 })
  await checkOut(await aCustomer(), [jar])
  await visit(page, `/admin/stock?q=${jar.name}`)
  await button(page, /^Sålde en/).click()
  await submit(page, 'Avsluta kassan och fortsätt', 'nu 0 i lager')
  expect(await stockOf(jar)).toEqual({ onHand: 0, held: 0 })
})

test('every section of the settings saves, twice in a row, and the site follows', async ({ page, setting }) => {
  await setting('shop', {})
  await visit(page, '/admin/settings')
  await main(page).getByText('Tekniska inställningar').click()
  for (const section of await main(page).locator('details:has(> div > form)').all()) {
    await section.locator('summary').first().click()
    await button(section, 'Spara').click()
    await expectToast(page, 'Inställningarna är sparade!')
  }
  await expectAccessible(page)
  const contact = page.getByRole('form', { name: 'Kontakt och öppettider' })
  await fill(contact, { Postnummer: '11122', Ort: 'Visby' })
  await button(contact, 'Spara').click()
  await expectToast(page, 'Adressen är sparad. Den gamla positionen är borttagen')
  await expect(field(contact, 'Postnummer')).toHaveValue('111 22')

  const shop = page.getByRole('form', { name: 'Paus och lagervarning' })
  await field(shop, 'Pausa butiken').check()
  await button(shop, 'Spara').click()
  await expectToast(page, 'sparade')
  expect(await publicText(page, '/')).toMatch(/tillfälligt stängd.*111 22 visby/s)
})

test('a new message is on the to-do list until it is handled, and subscribers can be exported', async ({ page }) => {
  await db().contactMessage.updateMany({ data: { handledAt: new Date() } })
  await db().contactMessage.create({ data: { name: 'Kim', email: 'kim@example.com', message: 'Hej' } })
  await visit(page, '/admin')
  await link(page, '1 Nya meddelanden').click()
  await submit(page, 'Markera som klart', 'markerat som klart')
  await link(page, 'Start').click()
  await expect(main(page)).toContainText('Att göra')
  await expect(main(page)).not.toContainText('Nya meddelanden')

  const subscriber = (email, confirmedAt) => ({ email, confirmedAt, token: unique(), consentText: 'Ja' })
  await db().subscriber.createMany({
    data: [subscriber('ja@example.com', new Date()), subscriber('kanske@example.com', null)],
  })
  const file = await (await page.request.get('/admin/subscribers/export')).text()
  expect(file).toMatch(/ja@example.com;.*nyhetsbrev\/avsluta/)
  expect(file).not.toContain('kanske@')
})
