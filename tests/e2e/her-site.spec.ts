import { PALETTES } from '@/lib/look/palettes'
import { db } from '@/lib/plumbing/db'
import {
  choosePicture,
  expectToast,
  openEditForm,
  openNewForm,
  pickProduct,
  publicText,
  submit,
} from '../support/admin'
import {
  button,
  DESKTOP,
  expect,
  expectAccessible,
  field,
  giveLogin,
  link,
  mailTo,
  main,
  PHONE,
  test,
  visit,
} from '../support/browser'

test.use({ viewport: PHONE })

const editor = (page) => page.getByRole('textbox', { name: 'Text', exact: true })

const paste = (page, html) =>
  editor(page).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/html', pasted)
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  }, html)

const wordItem = (level, marker, text) =>
  `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp;</span></span></span><![endif]>${text}<o:p></o:p></p>`

const FROM_WORD = `<html><head><style>p.MsoNormal{font-family:Calibri}</style></head><body><!--StartFragment-->
<h1><span style="color:red">Regler</span></h1><p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoNormal>Avboka <b>i
tid</b> <a href="javascript:alert(1)">här</a><img src="file:///c:/bild.png"><script>alert(1)</script></p>
${wordItem(1, '1.', 'Ring')}\n${wordItem(2, 'o', 'Före tio')}\n${wordItem(1, '2.', 'Mejla')}
<table><tr><td><p>Sent</p></td><td><p>200 kr</p><p>per<br>gång</p></td></tr></table>
<h3><button aria-expanded=false>Går det att boka om?</button></h3><ul><li><h4>Ja</h4></li></ul><!--EndFragment--></body></html>`

test('she sees a look before she saves it, and a visitor then loads only its fonts', async ({
  page,
  request,
  browser,
  baseURL,
}) => {
  const accentOf = (element) => element.evaluate((each) => getComputedStyle(each).getPropertyValue('--accent'))
  await giveLogin(page, 'admin')
  await visit(page, '/admin/look')
  await field(page, 'Ljung').check()
  await page.getByRole('radio', { name: 'Mjuk' }).check()
  expect(await accentOf(page.locator('[inert]'))).toBe(PALETTES.heather.colours.accent)
  expect(await accentOf(page.locator('html'))).toBe(PALETTES.forest.colours.accent)
  await submit(page, 'Spara', 'sparade')

  const visitor = await browser.newPage({ baseURL })
  const fonts = new Set()
  visitor.on('request', (asked) => asked.resourceType() === 'font' && fonts.add(/(\w+?)_latin/.exec(asked.url())[1]))
  await visit(visitor, '/')
  expect(await accentOf(visitor.locator('html'))).toBe(PALETTES.heather.colours.accent)
  await expect.poll(() => [...fonts].sort()).toEqual(['fraunces', 'jost'])
  await visitor.close()
  expect(await (await request.get('/icon.svg')).text()).toContain(PALETTES.heather.colours.accent)
})

test('what she switches off leaves the site and her dashboard, and she orders the rest', async ({
  page,
  request,
  setting,
}) => {
  await setting('look', {})
  await giveLogin(page, 'admin')
  await visit(page, '/admin/menu')
  const save = async (name) => {
    await button(page.getByRole('form', { name }), /^Spara/).click()
    await expectToast(page, new RegExp(`${name}.* är sparad`))
  }
  for (const box of await page
    .getByRole('form', { name: 'Funktioner' })
    .locator('[type=checkbox]:checked')
    .elementHandles())
    await box.uncheck()
  await save('Funktioner')
  await button(page.getByRole('form', { name: 'Menyn' }), 'Flytta upp Produkter').click()
  await button(page, 'Lägg till en länk').click()
  await field(page, 'Namn i menyn').fill('Podden')
  await field(page, 'Webbadress').fill('www.example.com/podd')
  await save('Menyn')
  await button(page.getByRole('form', { name: 'Startsidans ordning' }), 'Flytta upp Om dig').click()
  await save('Startsidans ordning')

  const off = [
    '/events',
    '/kurser',
    '/rutiner',
    '/rutiner/1',
    '/eftervard',
    '/ingredienser',
    '/ingredienser/glycerin',
    '/jag-undviker',
  ]
  for (const path of off) expect((await request.get(path)).status(), path).toBe(404)
  for (const path of [
    '/',
    '/shop',
    '/products/1',
    '/behandlingar',
    '/behandlingar/fuktkur',
    '/sitemap.xml',
    '/admin',
  ]) {
    expect(await publicText(page, path), path).not.toMatch(
      /(href="|<loc>[^<]*)(\/admin)?\/(events|kurser|courses|routines|rutiner|eftervard|ingredienser|jag-undviker)/,
    )
  }
  await page.setViewportSize(DESKTOP)
  await visit(page, '/')
  const links = page.getByRole('navigation', { name: 'Huvudmeny' }).getByRole('link')
  await expect(links).toHaveText(['Produkter', 'Behandlingar', 'Presentkort', 'Salongen', 'Frågor', 'Podden'])
  await expect(main(page).getByRole('heading', { level: 2 }).first()).toContainText('lyssna')
})

test('she writes a page with her thumb, pastes from Word, previews it and publishes it', async ({ page, request }) => {
  await giveLogin(page, 'admin')
  await openNewForm(page, '/admin/pages')
  await field(page, 'Rubrik').and(page.locator('input')).fill('Våra regler')
  await editor(page).click()
  await paste(page, FROM_WORD)
  await expectToast(page, 'Bilder följer inte med')
  await button(page, 'Fråga').click()
  await expect(editor(page)).toBeFocused()
  await page.keyboard.type('Kan jag komma sent?\nHelst inte.\n\n')
  await button(page, 'Länk').click()
  await page.getByRole('dialog').getByRole('combobox').selectOption('Köpvillkor')
  await button(page, 'Länka').click()
  await button(page, 'Produkt').click()
  await expect(page.getByRole('searchbox', { name: 'Sök produkt' })).toBeFocused()
  await pickProduct(page, 'Dagg fuktserum')
  await choosePicture(page, 'Bild')
  await field(page, 'Vad föreställer bilden?').fill('En grön ruta')
  await expectAccessible(page)

  await page.reload()
  await button(page, 'Förhandsgranska').click()
  await expect(page.getByRole('dialog').getByRole('link', { name: /Dagg fuktserum.*kr/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await submit(page, 'Lägg till', 'Den är ett utkast')
  expect((await request.get('/sida/vara-regler')).status()).toBe(404)
  await openEditForm(page, '/admin/pages', 'Våra regler')
  await field(page, 'Publicerad').check()
  await submit(page, 'Uppdatera', 'uppdaterad')

  await visit(page, '/sida/vara-regler')
  await expect(page.getByRole('article')).toMatchAriaSnapshot(`
    - heading "Våra regler" [level=1]
    - heading "Regler" [level=2]
    - paragraph:
      - text: Avboka
      - strong: i tid
      - text: här
    - list:
      - listitem:
        - paragraph: Ring
        - list:
          - listitem:
            - paragraph: Före tio
      - listitem:
        - paragraph: Mejla
    - paragraph: Sent – 200 kr per gång
    - heading "Går det att boka om?" [level=3]
    - list:
      - listitem:
        - paragraph: Ja
    - group: Kan jag komma sent?
    - paragraph:
      - link "Köpvillkor"
    - link /Dagg fuktserum/
    - img "En grön ruta"`)
  await page.getByText('Kan jag komma sent?').click()
  await expect(page.getByText('Helst inte.')).toBeVisible()

  const scriptsOf = async (path) =>
    new Set((await (await request.get(path)).text()).match(/static\/chunks\/[\w~.-]+\.js/g))
  const ofTheFrame = await scriptsOf('/kopvillkor')
  for (const script of await scriptsOf('/sida/vara-regler')) {
    if (!ofTheFrame.has(script))
      expect((await (await request.get(`/_next/${script}`)).body()).length, script).toBeLessThan(1000)
  }
})

test('she tests a letter, sends it and sees it go, and a mail program can unsubscribe', async ({ page, request }) => {
  const admin = await giveLogin(page, 'admin')
  await visit(page, '/admin/letters')
  await link(page, 'Nytt brev').click()
  await field(page, 'Ämne').fill('Sommartider')
  await editor(page).fill('Vi har öppet hela juli.')
  await submit(page, 'Spara och granska', 'Brevet är sparat')
  await expect(button(page, /^Skicka till/)).toHaveCount(0)
  await submit(page, 'Skicka ett prov till mig', admin.email)
  await mailTo(admin.email, 'Prov: Sommartider')
  await expect(main(page)).toContainText('Utskicket tar högst ett dygn')
  await submit(page, 'Skicka till 3 prenumeranter', 'Utskicket har börjat')
  await expect(main(page)).toContainText('3 mejl har gått iväg', { timeout: 20_000 })

  const { headers } = await mailTo('prenumerant1@example.com', 'Sommartider')
  const leave = headers['List-Unsubscribe'].slice(1, -1)
  expect((await request.get(leave)).url()).toContain('/nyhetsbrev/avsluta/')
  expect(await db().subscriber.count()).toBe(3)
  expect((await request.post(leave, { form: { 'List-Unsubscribe': 'One-Click' } })).status()).toBe(200)
  expect(await db().subscriber.count()).toBe(2)
})
