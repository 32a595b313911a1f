import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addressOf, spell } from '@/lib/addresses/address'
import { destinations, likeliestDestination } from '@/lib/addresses/destinations'
import { findRedirect } from '@/lib/addresses/find-redirect'
import { commonestMissingAddresses, countMissingAddress } from '@/lib/addresses/missing'
import { listRedirects, removeRedirect, warnOfMissingTarget } from '@/lib/addresses/own-redirects'
import { existingPaths } from '@/lib/addresses/pages'
import { readTarget } from '@/lib/addresses/typed-address'
import { removeProduct } from '@/lib/catalog/remove-products'
import { saveProduct } from '@/lib/catalog/save-product'
import { db } from '@/lib/plumbing/db'
import { Refusal } from '@/lib/plumbing/refusal'
import { DAY, fromNow } from '@/lib/plumbing/time'
import { purgeOldData } from '@/lib/privacy/purge'
import { writeSettings } from '@/lib/settings/store'
import { openProductForm } from '../support/forms'
import { aRedirect, importProducts } from '../support/redirects'
import { aSize } from '../support/shop'

const SHOPIFY = 'Handle,Title,Vendor,Type,Variant Price,Status'
const WOO = 'ID,Typ,Namn,Ordinarie pris,Kategorier'

async function expectRedirects(expected) {
  const found = {}
  for (const address of Object.keys(expected)) found[address] = await findRedirect(address)
  expect(found).toEqual(expected)
}

describe('after a move from Shopify', () => {
  test('products, collections and policies lead to their match', async () => {
    await importProducts(
      SHOPIFY,
      'kram-1-5,Dagkräm,Tegel & Timjan,Mask & peeling,100,active',
      'kram-15,Nattkräm,Myrvide,Serum,100,active',
      'rosé-クリーム,Rosa,Myrvide,Serum,100,active',
      'hemlig,Dagkräm XL,Myrvide,Serum,100,draft',
    )
    await expectRedirects({
      '/products/kram-1-5': '/products/1',
      '/products/Kram-15/?variant=4711&utm_source=brev': '/products/2',
      [encodeURI('/products/rosé-クリーム')]: '/products/3',
      '/collections/vad-som-helst/products/kram-15': '/products/2',
      '/en-se/products/kram-15': '/products/2',
      '/products/hemlig': null,
      '/products/okand': null,
      '/collections/all': '/shop',
      '/collections/serum?page=2': '/shop/kategori/serum',
      '/collections/serum/vegansk': '/shop/kategori/serum',
      '/collections/mask-peeling': '/shop/kategori/mask-och-peeling',
      '/collections/tegel-timjan': '/shop/marke/tegel-och-timjan',
      '/collections/vendors?q=Tegel%20%26%20Timjan': '/shop/marke/tegel-och-timjan',
      '/collections/jul': null,
      '/collections/---': null,
      '/policies/refund-policy': '/kopvillkor',
      '/search?q=olja&type=product': '/shop?q=olja',
      '/pages/om-oss': null,
    })
  })

  test('a handle of digits never takes the address of a product, even a hidden one', async () => {
    await aSize({ status: 'draft' })
    await importProducts(SHOPIFY, '1,Ettan,,,100,active', '4711,Cologne,,,100,active')
    await expectRedirects({
      '/products/1': null,
      '/collections/all/products/1': '/products/2',
      '/products/4711': '/products/3',
    })
  })

  test('a product that was here before the import answers to its handle, and to one that it had before', async () => {
    const { name } = await aSize({ size: '', priceOre: 100_00 })
    await db().variant.updateMany({ data: { sku: 'A1' } })
    for (const handle of ['forsta', 'andra']) {
      await importProducts('Handle,Title,Variant SKU,Variant Price', `${handle},${name},A1,100`)
    }
    expect(await db().product.count()).toBe(1)
    await expectRedirects({ '/products/forsta': '/products/1', '/products/andra': '/products/1' })
  })

  test('a deleted product is missing until it is imported again', async () => {
    await importProducts(SHOPIFY, 'olja,Ansiktsolja,,,100,active')
    await removeProduct(1)
    expect(await findRedirect('/products/olja')).toBeNull()
    await importProducts(SHOPIFY, 'olja,Ansiktsolja,,,100,active')
    expect(await findRedirect('/products/olja')).toBe('/products/2')
  })
})

test('after a move from WooCommerce, addresses are told from names, also once those are changed', async () => {
  await importProducts(
    WOO,
    "11,simple,ÄLGGRÄS crème d'été® 0.5% – 50 ml,100,Ansikte > Olja",
    '12,simple,Tvål,100,Kropp > Olja',
    '13,simple,Tvål,120,Händer & fötter',
  )
  await saveProduct({ ...(await openProductForm({ productId: 1 })), name: 'Nytt namn' })
  await db().category.update({ where: { slug: 'hander-och-fotter' }, data: { name: 'Handvård' } })
  await expectRedirects({
    '/produkt/alggras-creme-dete-0-5-50-ml/': '/products/1',
    '/product/tval/': '/products/2',
    '/produkt/tv%C3%A5l-2/': '/products/3',
    '/produkt/tval-3/': null,
    '/butik/kropp/olja/tval/': '/products/2',
    '/shop/tval/': '/products/2',
    '/shop/kategori/tval': null,
    '/produkt-kategori/ansikte/olja/': '/shop/kategori/olja',
    '/produkt-kategori/kropp/olja/': '/shop/kategori/olja-2',
    '/product-category/kropp/olja-kropp/page/2/': '/shop/kategori/olja-2',
    '/produkt-kategori/kropp/skrubb/': '/shop/kategori/kropp',
    '/produkt-kategori/hander-fotter/': '/shop/kategori/hander-och-fotter',
    '/produkt-kategori/har/': null,
    '/butik/': '/shop',
    '/butik/page/3/': '/shop',
  })
})

describe('her own redirects', () => {
  test('are found however the address is written, and come before the patterns', async () => {
    await aRedirect(' https://www.gamla.example/Pages/Hår%20vård/?utm_source=x#topp', 'Behandlingar/')
    await aRedirect('gamla.example/collections/all', `${process.env.SITE_URL}/shop?q=rea`)
    await aRedirect('index.php', '/')
    await aRedirect('/index.php?sida=2&id=7', '/om-mig#kontakt')
    await expectRedirects({
      '/pages/h%C3%A5r%20v%C3%A5rd': '/behandlingar',
      '/PAGES/ha\u030ar vård/?fbclid=1': '/behandlingar',
      '/collections/all': '/shop?q=rea',
      '/index.php?id=7&x=1&sida=2': '/om-mig#kontakt',
      '/index.php?id=7': '/',
    })
    expect((await listRedirects({ q: 'HÅR', page: 1 })).total).toBe(1)
    expect((await listRedirects({ q: '%', page: 1 })).total).toBe(0)
  })

  test.each([
    ['/a', 'https://example.com/shop', 'den här webbplatsen'],
    ['/a', 'www.example.com', 'den här webbplatsen'],
    ['/a', '//example.com', 'den här webbplatsen'],
    ['/a', '/\\example.com', 'den här webbplatsen'],
    ['/a', '/.//example.com', 'den här webbplatsen'],
    ['/a', 'javascript:alert(1)', 'den här webbplatsen'],
    ['/a', '/A/?x=1', 'sig själv'],
    ['/shop/', '/', 'redan en sida'],
    ['https://example.com/?p=12', '/shop', 'redan en sida'],
    ['/admin/orders', '/', 'webbplatsen själv'],
    ['/kalender/jul', '/', 'webbplatsen själv'],
    ['/blogs/*', '/', 'varje adress för sig'],
    [`/${'å'.repeat(500)}`, '/', 'högst 500 tecken'],
  ])('refusal %#: $2', async (source, target, message) => {
    await expect(aRedirect(source, target)).rejects.toThrow(message)
    expect(await db().redirect.count()).toBe(0)
  })

  test('whatever is typed, a target stays on this site and a source keeps its spelling', () => {
    const parts = fc.constantFrom(
      '/',
      '\\',
      '.',
      '..',
      '%2f',
      '%5C',
      '%25',
      '%',
      '\t',
      '@',
      ':',
      '?',
      '#',
      '=',
      'Å',
      'a.se',
    )
    const typed = fc.array(parts, { maxLength: 8 }).map((list) => list.join(''))
    const staysHere = (text) => {
      expect(addressOf(spell(addressOf(`/${text}`)))).toEqual(addressOf(`/${text}`))
      try {
        expect(new URL(readTarget(text), 'https://salong.example').host).toBe('salong.example')
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    fc.assert(fc.property(typed, staysHere), { numRuns: 2000 })
  })

  test('a chain is one step for the visitor, and cannot be closed to a loop, even from two tabs', async () => {
    await importProducts(SHOPIFY, 'olja,Ansiktsolja,,,100,active')
    await aRedirect('/a', '/b')
    await aRedirect('/b', '/products/olja')
    expect(await findRedirect('/a')).toBe('/products/1')
    await expect(aRedirect('/products/olja', '/a')).rejects.toThrow('cirkel')
    await expect(aRedirect('/b', '/a', { id: 2, version: 0 })).rejects.toThrow('cirkel')
    await expect(aRedirect('/A', '/shop')).rejects.toThrow('leder redan till /b')

    const both = await Promise.allSettled([aRedirect('/x', '/y'), aRedirect('/y', '/x')])
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  })

  test('a loop that got into the database is a missing page', async () => {
    await aRedirect('/a', '/b')
    await db().redirect.create({ data: { path: '/b', query: '', target: '/a' } })
    expect(await findRedirect('/a')).toBeNull()
  })

  test('a hidden product can lead to another, until it is published again', async () => {
    await aSize({ status: 'draft' })
    await aRedirect('/products/1', '/shop')
    await aRedirect('/tips', '/products/1')
    await expectRedirects({ '/products/1': '/shop', '/tips': '/shop' })
    await db().product.updateMany({ data: { status: 'published' } })
    expect(await findRedirect('/tips')).toBe('/products/1')
  })

  test('one that leads into an area that is off waits among the missing, until the area is on', async () => {
    await aRedirect('/pages/workshop', '/kurser')
    await countMissingAddress('/pages/workshop')
    await writeSettings(db(), 'areas', { courses: false })
    expect([await findRedirect('/pages/workshop'), (await commonestMissingAddresses(5)).length]).toEqual([null, 1])
    await writeSettings(db(), 'areas', { courses: true })
    expect(await findRedirect('/pages/workshop')).toBe('/kurser')
  })

  test('she is told when the new address has no page', async () => {
    expect(await warnOfMissingTarget({ target: '/h%C3%A5r' })).toBe('Just nu hittar vi ingen sida på /hår.')
    expect(await warnOfMissingTarget({ target: '/collections/all' })).toBeUndefined()
  })

  test('every public page with a fixed address is known to exist', async () => {
    const pages = await existingPaths()
    const fixed = readdirSync('app/(site)', { recursive: true })
      .filter((file) => /(^|[\\/])page\.tsx$/.test(file) && !file.includes('['))
      .map((file) => addressOf(`/${file.replaceAll('\\', '/').replace('page.tsx', '')}`).path)
    expect(fixed.length).toBeGreaterThan(15)
    expect(fixed.filter((path) => !pages.has(path) && !path.startsWith('/user/'))).toEqual([])
  })
})

describe('the list of missing addresses', () => {
  const listed = async () => (await commonestMissingAddresses(20)).map(({ path, count }) => `${path} ${count}`)

  test('has the commonest first, and loses one for as long as it is redirected', async () => {
    for (const path of ['/jul', '/Pages/Om-oss/', '/pages/om-oss?epost=a@example.com']) await countMissingAddress(path)
    expect(await listed()).toEqual(['/pages/om-oss 2', '/jul 1'])
    expect(likeliestDestination('/pages/om-oss', await destinations()).path).toBe('/om-mig')
    expect(likeliestDestination('/jul', await destinations())).toBeUndefined()
    await aRedirect('/pages/om-oss', '/om-mig')
    expect(await listed()).toEqual(['/jul 1'])
    await removeRedirect(1)
    expect(await listed()).toHaveLength(2)
  })

  test('leaves out what scanners try and what may name someone', async () => {
    const paths = ['/.env', '/wp-login.php', '/a.js', '/<b>', '/anna@example.com', '/1/checkouts/abc', '/%ff']
    for (const path of [...paths, `/${'x'.repeat(200)}`]) await countMissingAddress(path)
    expect(await listed()).toEqual([])
  })

  test('stays at 500 whatever a crawler does, and a new address can still rise in it', async () => {
    const junk = Array.from({ length: 500 }, (_, n) => ({ path: `/skrap-${n}`, count: 3, lastAt: fromNow(-DAY - n) }))
    await db().missingAddress.createMany({ data: junk })
    for (let round = 0; round < 4; round++) {
      await countMissingAddress('/pages/om-oss')
      await Promise.all(Array.from({ length: 30 }, (_, n) => countMissingAddress(`/mer-${round}-${n}`)))
    }
    expect(await db().missingAddress.count()).toBeLessThanOrEqual(500)
    expect((await listed())[0]).toBe('/pages/om-oss 4')
  })

  test('forgets an address that nobody has asked for in 90 days', async () => {
    const data = [89, 91].map((days) => ({ path: `/${days}`, count: 1, lastAt: fromNow(-days * DAY) }))
    await db().missingAddress.createMany({ data })
    await purgeOldData()
    expect(await listed()).toEqual(['/89 1'])
  })
})
