import sharp from 'sharp'
import { expect, test } from 'vitest'
import { WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { unusedTools } from '@/lib/dashboard/unused-tools'
import { canBeGiven } from '@/lib/gift-cards/wish'
import { shownList } from '@/lib/ingredients/shown-list'
import { hasAnyCost } from '@/lib/inventory/worth/margins'
import { privacyText } from '@/lib/legal/privacy-text'
import { PALETTES } from '@/lib/look/palettes'
import { iconPng, sharingPicture } from '@/lib/look/pictures'
import { queueMail } from '@/lib/mail/outbox'
import { shownMenu } from '@/lib/pages/menu'
import { db } from '@/lib/plumbing/db'
import { addPicture } from '@/lib/plumbing/media/pictures'
import { DAY, fromNow } from '@/lib/plumbing/time'
import { timeAndPrice } from '@/lib/salon/prices'
import { indexedPaths } from '@/lib/seo/site-paths'
import { treatmentData } from '@/lib/seo/structured-data'
import { bookingText } from '@/lib/settings/derived'
import { settingsForm } from '@/lib/settings/forms'
import { FIRST_MENU } from '@/lib/settings/menu'
import { getSettings, readSettings, writeSettings } from '@/lib/settings/store'
import { shopListing } from '@/lib/shop/listing'
import { saveCost } from '@/lib/stock/costs'
import { sellCards } from '../support/cards'
import { aCampaign } from '../support/forms'
import { aPng } from '../support/pictures'
import { aSize, mailsTo, plain } from '../support/shop'

test('mail, the icon and the sharing picture take her colours', async () => {
  const { colours } = PALETTES.heather
  await writeSettings(db(), 'look', { palette: 'heather' })
  await queueMail(db(), 'other', {
    to: 'a@example.com',
    subject: 'Hej',
    heading: 'Hej',
    blocks: [{ button: 'Gå', path: '/' }],
  })
  const [{ html }] = await mailsTo('a@example.com')
  expect(html).toContain(colours.accent)
  expect(Object.values(colours)).toEqual(expect.arrayContaining(html.match(/#[\da-f]{6}/g)))
  for (const draw of [iconPng, sharingPicture]) {
    const isGreener = async (chosen) => {
      const [red, green] = (await sharp(await draw(chosen)).stats()).channels
      return green.mean > red.mean
    }
    expect([await isGreener(PALETTES.forest.colours), await isGreener(colours)]).toEqual([true, false])
  }
})

test('courses that are off leave the menu, the sitemap and the search, and come back whole', async () => {
  const course = { kind: 'course', name: 'Makeupskola', description: '', priceOre: 0, startsAt: fromNow(DAY) }
  await db().happening.create({ data: { ...course, pictureKey: await addPicture(await aPng()) } })
  const places = async () => [
    (await shownMenu()).header.some(({ href }) => href === '/kurser'),
    (await indexedPaths()).includes('/kurser'),
    (await shopListing({ ...WHOLE_SHOP, q: 'makeupskola' })).salon.length > 0,
    bookingText(await getSettings()).includes('kurs'),
  ]
  for (const courses of [true, false, true]) {
    await writeSettings(db(), 'areas', { courses })
    expect(await places()).toEqual(Array(4).fill(courses))
  }
})

test('a new shop has none of the advice, and its glossary is then indexed only where she has written it', async () => {
  const advice = async () =>
    (await indexedPaths()).filter((path) => /^\/(ingredienser|rutiner|eftervard|jag-undviker)/.test(path))
  await db().setting.delete({ where: { section: 'areas' } })
  expect(await advice()).toEqual([])

  await writeSettings(db(), 'areas', { glossary: true })
  await db().glossaryEntry.create({
    data: { slug: 'glycerin', name: 'Glycerin', swedishName: '', description: 'Mina ord.' },
  })
  expect(await advice()).toEqual(['/ingredienser/glycerin'])
  await writeSettings(db(), 'areas', { indexShippedGlossary: true })
  expect(await advice()).toEqual(expect.arrayContaining(['/ingredienser', '/ingredienser/niacinamide']))
})

test("a product's list shows none of the glossary's texts while that is off", async () => {
  const pagesIn = async (areas) => (await shownList('Glycerin', areas)).names.map(({ page }) => page?.slug)
  expect(await pagesIn({ glossary: true, avoid: false })).toEqual(['glycerin'])
  expect(await pagesIn({ glossary: false, avoid: true })).toEqual([undefined])
  expect(await pagesIn({ glossary: false, avoid: false })).toEqual([])
})

test('the menu takes a link as people type it, and neither a script nor the loss of a page of ours', () => {
  const read = (items) => settingsForm.safeParse({ section: 'menu', items })
  const withLink = (url) => read([...FIRST_MENU, { kind: 'link', label: 'Boka', url }])
  expect(withLink('www.example.com').data.items.at(-1).url).toBe('https://www.example.com/')
  expect(withLink('javascript:alert(1)').success).toBe(false)
  expect(read(FIRST_MENU.slice(1)).success).toBe(false)
})

test('a from-price says so to people and to search engines, and cannot be given as a card', async () => {
  const treatment = { name: 'Vaxning', slug: 'vaxning', minutes: 30, priceOre: 300_00, priceIsFrom: true }
  expect(plain(timeAndPrice(treatment))).toBe('30 min · från 300 kr')
  const { offers } = treatmentData(treatment, await getSettings())
  expect([offers.lowPrice, offers.price]).toEqual(['300.00', undefined])
  expect([canBeGiven(treatment), canBeGiven({ ...treatment, priceIsFrom: false })]).toEqual([false, true])
})

test('a tool that a small shop can do without is set aside until she uses it', async () => {
  const atFirst = await unusedTools()
  expect(atFirst).toEqual(expect.arrayContaining(['presentkort', 'campaigns', 'codes', 'letters', 'pages']))
  await sellCards()
  await aCampaign({ percent: 10 })
  expect(await unusedTools()).toEqual(atFirst.filter((path) => !['presentkort', 'campaigns'].includes(path)))
})

test('the margins are offered once a size has a purchase price', async () => {
  const { variantId } = await aSize()
  expect(await hasAnyCost()).toBe(false)
  await saveCost(variantId, { costOre: 0 })
  expect(await hasAnyCost()).toBe(true)
})

test('the privacy text leaves out what is off, unless its data is still kept', async () => {
  async function namedWhen(isOn) {
    await writeSettings(db(), 'areas', { routines: isOn, aftercare: isOn, avoid: isOn })
    const text = JSON.stringify(await privacyText(await readSettings(db())))
    return ['rutin', 'Eftervård', 'Jag undviker'].filter((word) => text.includes(word))
  }
  expect(await namedWhen(true)).toEqual(['rutin', 'Eftervård', 'Jag undviker'])
  expect(await namedWhen(false)).toEqual([])
  await db().routine.create({ data: { title: 'Till Kim', note: '' } })
  expect(await namedWhen(false)).toEqual(['rutin'])
})
