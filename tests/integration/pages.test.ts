import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { findRedirect } from '@/lib/addresses/find-redirect'
import { WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { ofRemovingPage } from '@/lib/consequences/page-removals'
import { currentContent } from '@/lib/content/current'
import { linkCheck } from '@/lib/content/link-check'
import { PAGE_LIMITS, plainText } from '@/lib/content/model'
import { contentField, storedContent } from '@/lib/content/schema'
import { removePage } from '@/lib/pages/edit-pages'
import { shownMenu } from '@/lib/pages/menu'
import { publishedPage } from '@/lib/pages/shown-pages'
import { db } from '@/lib/plumbing/db'
import { removeUnusedPictures } from '@/lib/plumbing/media/clean-up'
import { addPicture } from '@/lib/plumbing/media/pictures'
import { DAY, fromNow } from '@/lib/plumbing/time'
import { indexedPaths } from '@/lib/seo/site-paths'
import { FIRST_MENU } from '@/lib/settings/menu'
import { writeSettings } from '@/lib/settings/store'
import { shopListing } from '@/lib/shop/listing'
import { aPage, contentOf, paragraph, productCard, readField } from '../support/content'
import { aPng } from '../support/pictures'
import { aSize } from '../support/shop'

const found = async (q) => (await shopListing({ ...WHOLE_SHOP, q })).salon.map(({ path }) => path)
const picture = (key, alt = 'En burk') => ({ type: 'picture', attrs: { key, alt, width: 10, height: 10 } })
const nested = (depth) =>
  depth === 0 ? paragraph('x') : { type: 'bulletList', content: [{ type: 'listItem', content: [nested(depth - 1)] }] }

describe('content', () => {
  test.each([
    ['javascript:alert(1)', undefined],
    ['//evil.example', undefined],
    ['mailto:a@example.com?bcc=b@example.com', 'mailto:a@example.com'],
    ['hej@example.com', 'mailto:hej@example.com'],
    ['0701740605', 'tel:0701740605'],
    ['+46 (0)70-174 06 05', 'tel:+46701740605'],
    ['12345', undefined],
    ['www.example.com/a', 'https://www.example.com/a'],
    ['SITE/kurser#x', '/kurser#x'],
  ])('the link %s is stored as %s, and keeps its text', (typed, href) => {
    const [text] = contentOf(paragraph('Läs', typed.replace('SITE', process.env.SITE_URL))).content[0].content
    expect([text.text, text.marks[0]?.attrs.href]).toEqual(['Läs', href])
  })

  test.each([
    ['nothing', [{ type: 'paragraph' }], 'Skriv något'],
    ['HTML', [{ type: 'html', html: '<script>' }], 'går inte att spara'],
    ['too deep a list', [nested(5)], 'högst 4 nivåer'],
    ['too long a text', [paragraph('a'.repeat(30_001))], /högst 30.000/],
    ['too many cards', Array(41).fill(productCard({ productId: 1 })), 'högst 40'],
    ['a picture with no description', [picture(`${'a'.repeat(32)}.jpg`, ' ')], 'Beskriv varje bild'],
    [
      'an answer alone',
      [{ type: 'question', content: [{ type: 'questionTitle' }, paragraph('Ja')] }],
      'saknar sin fråga',
    ],
  ])('%s is refused in Swedish', (_, blocks, message) => {
    expect(readField(blocks).error.issues[0].message).toMatch(message)
  })

  test('any JSON is refused without a crash, and any text that is taken reads back the same', () => {
    fc.assert(fc.property(fc.json(), (json) => !contentField(PAGE_LIMITS).safeParse(json).success))
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        const content = contentOf(paragraph(`a${text}`), nested(4))
        expect(plainText(content)).not.toMatch(/\0|\p{Cs}/u)
        expect(plainText(storedContent(content)).normalize()).toBe(plainText(content).normalize())
      }),
    )
  })

  test("a card has today's price, and goes while its product is hidden", async () => {
    const jar = await aSize()
    const content = contentOf(productCard(jar))
    await db().variant.update({ where: { id: jar.variantId }, data: { priceOre: 1_00, listPriceOre: 1_00 } })
    expect((await currentContent(content)).blocks).toMatchObject([{ product: { variants: [{ priceOre: 1_00 }] } }])
    await db().product.updateMany({ data: { status: 'draft' } })
    expect((await currentContent(content)).blocks).toEqual([])
  })

  test('a link leads nowhere while its area is off or its page is a draft', async () => {
    await aPage({ published: false })
    await writeSettings(db(), 'areas', { courses: false })
    const { leadsSomewhere } = await currentContent(contentOf(paragraph('x')))
    const links = [
      '/kurser#tillfalle-1',
      '/sida/avbokning',
      '/presentkort',
      '/events',
      '/kurserna',
      'https://example.com/kurser',
    ]
    expect(links.filter(leadsSomewhere)).toEqual(['/events', '/kurserna', 'https://example.com/kurser'])
  })
})

test('a draft is nowhere, and a published page is in the menu, the sitemap and the search', async () => {
  const draft = await aPage({
    published: false,
    content: contentOf(paragraph('Vi tar en avgift vid uteblivet besök.')),
  })
  await writeSettings(db(), 'menu', {
    items: [{ kind: 'page', pageId: draft.id, label: 'Regler', footerOnly: true }, ...FIRST_MENU],
  })
  const places = async () => [
    Boolean(await publishedPage('avbokning')),
    (await shownMenu()).footer[0].href === '/sida/avbokning',
    (await indexedPaths()).includes('/sida/avbokning'),
    (await found('avgiften')).includes('/sida/avbokning'),
    (await findRedirect('/pages/avbokning')) === '/sida/avbokning',
  ]
  expect(await places()).toEqual(Array(5).fill(false))
  await aPage({ ...draft, published: true })
  expect(await places()).toEqual(Array(5).fill(true))
  expect((await shownMenu()).header.map(({ label }) => label)).not.toContain('Regler')

  expect(await ofRemovingPage(draft.id)).toMatchObject({ 'Försvinner ur menyn': ['Regler'] })
  await removePage(draft.id)
  expect(await places()).toEqual(Array(5).fill(false))
})

test('every earlier address leads to the latest, also after going back to the first', async () => {
  let page = await aPage({ slug: 'ett' })
  for (const slug of ['Två', 'www.salong.se/sida/tre/', 'ett']) page = await aPage({ ...page, slug })
  expect(await Promise.all(['/sida/tva', '/sida/tre', '/sida/ett'].map(findRedirect))).toEqual([
    '/sida/ett',
    '/sida/ett',
    null,
  ])
})

test('an earlier address, and every link to it, leads nowhere once the page is hidden', async () => {
  const page = await aPage({ ...(await aPage({ slug: 'ett' })), slug: 'tva' })
  const items = [{ kind: 'link', label: 'Ett', url: `${process.env.SITE_URL}/sida/ett` }, ...FIRST_MENU]
  await writeSettings(db(), 'menu', { items })
  const ways = async () => [
    (await findRedirect('/sida/ett')) !== null,
    (await linkCheck())('/sida/ett#del'),
    (await shownMenu()).header[0].href === '/sida/ett',
  ]
  expect([await ways(), (await linkCheck())('/sida/aldrig')]).toEqual([[true, true, true], false])
  await aPage({ ...page, published: false })
  expect(await ways()).toEqual([false, false, false])
})

test("an address is never another page's, and a new title keeps it", async () => {
  const [first, second] = [await aPage(), await aPage()]
  expect([first.slug, second.slug]).toEqual(['avbokning', 'avbokning-2'])
  await expect(aPage({ ...second, slug: 'Avbokning' })).rejects.toThrow('har redan den adressen')
  expect((await aPage({ ...first, title: 'Regler' })).slug).toBe('avbokning')
})

test('a picture stays for as long as a page shows it', async () => {
  const page = await aPage({ content: contentOf(picture(await addPicture(await aPng()))) })
  vi.setSystemTime(fromNow(2 * DAY))
  await removeUnusedPictures()
  expect(await db().picture.count()).toBe(1)
  await aPage({ ...page, content: contentOf(paragraph('Ingen bild')) })
  await removeUnusedPictures()
  expect(await db().picture.count()).toBe(0)
  await expect(aPage({ content: page.content })).rejects.toThrow('ladda upp bilden igen')
})
