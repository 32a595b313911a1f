import { gzipSync } from 'node:zlib'
import { db } from '@/lib/plumbing/db'
import { moveStock } from '@/lib/stock/ledger'
import { freePort } from '@/scripts/support/ports'
import { stopProcess } from '@/scripts/support/processes'
import { startSite } from '@/scripts/support/site'
import { expect, giveLogin, runMaintenanceJob, test } from '../support/browser'
import { PUBLIC_PAGES } from '../support/pages'
import { aCustomer, aSize, checkOut, deliverEvents, payAtStripe, plain } from '../support/shop'

test('the first load of each page shows each change, also across a restart', async ({ baseURL }) => {
  const jar = await aSize({ name: 'Aaa först', featured: true, stock: 1, priceOre: 111_00 })
  const setPrice = (priceOre) =>
    db().variant.update({ where: { id: jar.variantId }, data: { priceOre, listPriceOre: priceOre } })
  async function expectEverywhere(origin, text) {
    for (const path of ['/', '/shop', `/products/${jar.productId}`]) {
      const html = plain(await (await fetch(origin + path)).text())
      expect(
        html
          .split(/<main/)[1]
          .split('Aaa först</h')[1]
          .split(/<\/article>|Mer från hyllan/)[0],
        path,
      ).toContain(text)
    }
  }
  await runMaintenanceJob()
  await expectEverywhere(baseURL, '111 kr')
  await setPrice(222_00)
  await runMaintenanceJob()
  await expectEverywhere(baseURL, '222 kr')

  const checkout = await checkOut(await aCustomer(), [{ ...jar, priceOre: 222_00 }])
  await payAtStripe(checkout)
  await deliverEvents(checkout.sessionId)
  await expectEverywhere(baseURL, 'Slutsåld')

  const port = await freePort()
  for (const kronor of [333, 444]) {
    await setPrice(kronor * 100)
    const site = await startSite(port)
    await expectEverywhere(`http://127.0.0.1:${port}`, `${kronor} kr`).finally(() => stopProcess(site))
  }
  await db().product.update({ where: { id: jar.productId }, data: { status: 'archived' } })
  await runMaintenanceJob()
})

test('public pages come from the cache, and one that sells out expires exactly those that show it', async ({
  request,
}) => {
  const paths = [...PUBLIC_PAGES, '/sitemap.xml', '/feed.xml']
  const load = (path, headers) => request.get(path, { headers })
  const product = await db().product.findFirst({ where: { name: 'Dagg fuktserum' }, include: { variants: true } })
  // So that the first request below is the one that renders.
  await db().product.update({ where: { id: product.id }, data: { usage: 'Morgon och kväll.' } })
  await runMaintenanceJob()
  const showsIt = {}
  for (const path of paths) {
    const text = await (await load(`${path}?namn=annan.example&mc_eid=annan.example`, { host: 'annan.example' })).text()
    showsIt[path] = path === '/feed.xml' || /class="[^"]*"[^>]*>Dagg fuktserum<\/(h\d|a|p)>/.test(text)
    const again = await load(`${path}?utm_source=brev`, { cookie: 'a=b' })
    expect(again.headers()['x-nextjs-cache'], path).toBe('HIT')
    expect(await again.text(), path).not.toContain('annan.example')
  }
  expect(showsIt).toMatchObject({ '/': true, '/shop': true, '/sida/hud-i-torr-luft': true, '/kopvillkor': false })

  await moveStock(
    db(),
    product.variants.map(({ id, onHand }) => ({ variantId: id, change: -onHand, reason: 'salon' })),
  )
  await runMaintenanceJob()
  const expired = {}
  for (const path of paths) expired[path] = (await load(path)).headers()['x-nextjs-cache'] === 'MISS'
  expect(expired).toEqual(showsIt)
})

test("one customer's pages never reach another, and scripts come with Brotli", async ({ page, request }) => {
  const { email } = await giveLogin(page, 'customer')
  for (const headers of [{}, { rsc: '1' }]) {
    for (let time = 0; time < 2; time++)
      expect(await (await page.request.get('/user/profil', { headers })).text()).toContain(email)
    expect(await (await request.get('/user/profil', { headers })).text()).not.toContain(email)
  }
  const [script] = /\/_next\/static\/chunks\/[\w~.-]+\.js/.exec(await (await request.get('/')).text())
  expect((await request.get(script)).headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  })
})

test('what does not exist answers a true 404', async ({ request }) => {
  const draft = await aSize({ status: 'draft' })
  const products = [draft.productId, 999999, '01', 'abc', 99999999999].map((id) => `/products/${id}`)
  for (const path of [...products, '/finns-inte', '/behandlingar/x', '/shop/kategori/x', '/shop/marke/x', '/media/x']) {
    expect((await request.get(path)).status(), path).toBe(404)
  }
})

test('an unknown address is counted once, and one that leads on by its query not at all', async ({ request }) => {
  await db().redirect.create({ data: { path: '/index.php', query: 'p=7', target: '/shop' } })
  expect((await request.get('/index.php?p=7', { maxRedirects: 0 })).headers().location).toBe('/shop')
  await request.get('/saknas?a=1')
  const counted = () => db().missingAddress.findMany({ where: { path: { in: ['/index.php', '/saknas'] } } })
  await expect.poll(counted).toMatchObject([{ path: '/saknas', count: 1 }])
})

test('no public page loads more than 170 KB of gzipped JavaScript', async ({ request }) => {
  const sizes = new Map()
  async function gzippedSize(file) {
    if (!sizes.has(file)) sizes.set(file, gzipSync(await (await request.get(`/_next/${file}`)).body()).length)
    return sizes.get(file)
  }
  for (const path of [...PUBLIC_PAGES, '/login', '/register', '/shop?q=olja']) {
    const html = await (await request.get(path)).text()
    const legacy = /<script src="([^"]+)"[^>]* noModule/.exec(html)?.[1]
    const scripts = new Set(html.match(/static\/chunks\/[\w~.-]+\.js/g).filter((file) => !legacy?.endsWith(file)))
    let bytes = 0
    for (const file of scripts) bytes += await gzippedSize(file)
    expect(bytes, path).toBeGreaterThan(100_000)
    expect.soft(bytes, path).toBeLessThanOrEqual(170_000)
  }
})

test('the maintenance job needs its secret', async ({ request }) => {
  expect((await request.get('/api/jobs/maintenance', { headers: { authorization: 'Bearer fel' } })).status()).toBe(401)
  expect(await runMaintenanceJob()).toBe(200)
})
