// The server's cache, in front of a stand-in that answers as each test says. caching.spec.ts has it in front of Next.js.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, request as httpRequest } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createFront } from '@/lib/operations/server/front'
import { Expiry } from '@/lib/plumbing/cache/expiry'

const PUBLIC = {
  'cache-control': 's-maxage=31536000',
  'content-type': 'text/html',
  'x-nextjs-cache': 'MISS',
  vary: 'rsc, next-router-state-tree',
}

const SITEMAPS = 'public, max-age=0, must-revalidate'

async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return server.address().port
}

/** Each render has a number of its own as its body, unless `answer` gives another. */
async function aFront(answer = () => ({}), bytes = undefined) {
  const site = { renders: 0, expiry: new Expiry(), isDatabaseUp: true }
  async function handle(request, response) {
    const [number, began] = [++site.renders, site.expiry.clock]
    const { status = 200, headers, body = String(number), tags = [] } = await answer(request)
    site.expiry.noteRender({ began, tags: [`_N_T_${request.url.split('?')[0]}`, ...tags] })
    response.writeHead(status, { ...PUBLIC, ...headers }).end(body)
  }
  const databaseAnswers = async () => site.isDatabaseUp
  const port = await listen(
    createFront({ handle, port: await listen(handle), expiry: site.expiry, databaseAnswers, bytes }),
  )
  site.get = async (path, headers = {}, method = 'GET') => {
    const [response] = await once(httpRequest({ host: '127.0.0.1', port, path, headers, method }).end(), 'response')
    const bytes = await buffer(response)
    return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) }
  }
  site.text = async (...asked) => (await site.get(...asked)).text
  return site
}

describe('nothing private is kept or shared', () => {
  test.each([
    ['says so', { headers: { 'cache-control': 'private, no-store, s-maxage=5' } }],
    ['does not say that it is public', { headers: { 'cache-control': 'max-age=60' } }],
    ['is not from the cache of Next.js', { headers: { 'cache-control': SITEMAPS, 'x-nextjs-cache': [] } }],
    ['sets a cookie', { headers: { 'set-cookie': 'login=a' } }],
    ['varies by cookie', { headers: { vary: 'rsc, Cookie' } }],
    ['varies by host', { headers: { vary: 'host' } }],
    ['varies by anything', { headers: { vary: '*' } }],
    ['is a passing redirect', { status: 307 }],
    ['is a refusal', { status: 403 }],
  ])('an answer that %s', async (_, answer) => {
    const site = await aFront(async ({ headers }) => pause(20, { ...answer, body: headers.cookie }))
    const all = () => Promise.all(['a', 'b', 'c'].map((cookie) => site.text('/x', { cookie })))
    expect([await all(), await all(), site.renders]).toEqual([['a', 'b', 'c'], ['a', 'b', 'c'], 6])
  })

  test('an error, a post, and a request that steers Next.js', async () => {
    let status = 500
    const site = await aFront(() => ({ status }))
    expect(await site.get('/x')).toMatchObject({ status: 500, text: expect.stringContaining('Något gick fel') })
    status = 200
    await site.get('/x', {}, 'POST')
    await site.get('/x', { 'x-middleware-prefetch': '1' })
    expect([await site.text('/x'), await site.text('/x', {}, 'POST'), await site.text('/x')]).toEqual(['4', '5', '4'])
  })

  test("the router's requests are kept apart from the page and from each other", async () => {
    const site = await aFront()
    const kinds = [
      {},
      { rsc: '1' },
      { rsc: '1', 'next-router-prefetch': '1' },
      { rsc: '1', 'next-router-segment-prefetch': '/_tree' },
    ]
    for (const from of ['a', 'b']) {
      for (const [at, kind] of kinds.entries()) {
        expect(await site.text(`/x?_rsc=${from}`, { ...kind, 'next-router-state-tree': from })).toBe(String(at + 1))
      }
    }
  })
})

test('a cached page is neither split by a query or a cookie, nor rendered with the query', async () => {
  const site = await aFront(({ url }) => ({ body: url }))
  for (const path of ['/x?email=kim&mc_eid=1', '/x', '/x?', '/x?utm_source=a', '/x?q=1']) {
    expect(await site.text(path, { cookie: path }), path).toBe('/x')
  }
  expect([await site.text('/shop?q=&email=kim'), site.renders]).toEqual(['/shop', 2])
})

test('a page that is rendered for her alone gets her query, and a download is asked for once', async () => {
  const site = await aFront(({ url }) => ({
    body: url,
    headers: url === '/shop' ? {} : { 'cache-control': 'private' },
  }))
  const paths = [
    '/shop',
    '/shop?q=olja',
    '/admin/reports/export?month=2026-10',
    '/login?redirect=a',
    '/login?redirect=b',
  ]
  for (const path of paths) expect(await site.text(path)).toBe(path)
  expect(site.renders).toBe(paths.length + 1)
})

test('a script that is missing is not kept', async () => {
  const headers = { 'cache-control': 'immutable', 'content-type': 'text/plain' }
  const site = await aFront(() => ({ status: 404, headers }))
  expect([await site.text('/a.js'), await site.text('/a.js')]).toEqual(['1', '2'])
})

test('a page that fails while the database answers is not replaced by its outdated self', async () => {
  let status = 200
  const site = await aFront(() => ({ status }))
  await site.get('/x')
  site.expiry.expire('everything')
  status = 500
  expect((await site.get('/x')).status).toBe(500)
})

test('a render that Next.js began before a change is outdated, whenever it is asked for', () => {
  const expiry = new Expiry()
  expiry.expire(['product:1'])
  expiry.noteRender({ began: 0, tags: ['_N_T_/burk', 'product:1'] })
  expect(expiry.isFresh(expiry.stampOf('/burk', expiry.clock))).toBe(false)
})

test.each([{}, { 'cache-control': 'private' }])('it compresses as it is asked to (%j)', async (headers) => {
  const site = await aFront(() => ({ headers, body: 'hej' }))
  const read = { br: brotliDecompressSync, gzip: gunzipSync, undefined: (bytes) => bytes }
  for (const [accepted, coding] of [
    ['gzip, deflate, br', 'br'],
    ['gzip', 'gzip'],
    ['br;q=0, gzip;q=0.5', 'gzip'],
    ['gzip', 'gzip'],
    ['', undefined],
  ]) {
    const answer = await site.get('/x', { 'accept-encoding': accepted })
    expect([answer.headers['content-encoding'], String(read[coding](answer.bytes))]).toEqual([coding, 'hej'])
  }
})

test('it answers 304 until the page is another, and a change expires only the pages with its tag', async () => {
  const site = await aFront(({ url }) => ({ tags: url === '/burk' ? ['product:1'] : [] }))
  const tagged = async (path) => ({ 'if-none-match': (await site.get(path)).headers.etag })
  const [jar, terms] = [await tagged('/burk'), await tagged('/villkor')]
  const statuses = async () => [(await site.get('/burk', jar)).status, (await site.get('/villkor', terms)).status]
  expect(await statuses()).toEqual([304, 304])
  site.expiry.expire(['products', 'product:1'])
  expect(await statuses()).toEqual([200, 304])
  site.expiry.expire('everything')
  expect(await statuses()).toEqual([200, 200])
})

test('a page is rendered once however many ask, but one who comes after a change does not get a render from before it', async () => {
  const site = await aFront(() => pause(100, {}))
  expect(await Promise.all(Array.from({ length: 20 }, () => site.text('/x')))).toEqual(Array(20).fill('1'))

  const early = site.text('/y')
  await expect.poll(() => site.renders, { interval: 5 }).toBe(2)
  site.expiry.expire('everything')
  expect([await site.text('/y'), await early, await site.text('/y')]).toEqual(['3', '2', '3'])
})

test('its memory is bounded, and crawls do not push out what people use', async () => {
  const site = await aFront(() => ({ body: randomBytes(8000) }), 200_000)
  const stateOf = async (path) => (await site.get(path)).headers['x-nextjs-cache']
  for (let visit = 0; visit < 3; visit++) await stateOf('/popular')
  for (let page = 0; page < 60; page++) await Promise.all([stateOf(`/crawled/${page}`), stateOf(`/crawled/${page}`)])
  expect([await stateOf('/popular'), await stateOf('/crawled/59'), await stateOf('/crawled/0')]).toEqual([
    'HIT',
    'HIT',
    'MISS',
  ])
})

test.each([
  ['down', () => ({ status: 500 })],
  ['hung', () => new Promise(() => undefined)],
])('while the database is %s it serves an old page, or else the apology', async (_, fail) => {
  const site = await aFront(() => (site.isDatabaseUp ? {} : fail()))
  await site.get('/x')
  site.expiry.expire('everything')
  site.isDatabaseUp = false
  expect(await site.get('/x')).toMatchObject({ status: 200, text: '1' })
  expect(await site.get('/y')).toMatchObject({
    status: 503,
    text: expect.stringContaining('Vi kunde inte hämta sidan'),
  })
  site.isDatabaseUp = true
  expect(await site.text('/x')).toBe('4')
})

test.each(['/h%E5r', '/%C0%80', '/a%00', '/api/%', '/borta', '/administration'])(
  '%s gets the ready page for unknown addresses, the second time too',
  async (path) => {
    const site = await aFront(({ url }) => ({
      status: ['/borta', '/administration', '/sidan-finns-inte'].includes(url) ? 404 : 500,
      body: url,
    }))
    const missing = { status: 404, text: '/sidan-finns-inte' }
    expect([await site.get(path), await site.get(path)]).toMatchObject([missing, missing])
    if (path.includes('%')) expect((await site.get(path, {}, 'POST')).status).toBe(404)
  },
)

test('a record that was missing gets the ready page while the database is down', async () => {
  const site = await aFront(({ url }) => ({ status: site.isDatabaseUp ? 404 : 500, body: url }))
  await site.get('/borta')
  site.expiry.expire('everything')
  site.isDatabaseUp = false
  expect(await site.get('/borta')).toMatchObject({ status: 404, text: '/sidan-finns-inte' })
})

test('the sitemap is kept until a change, although it has no s-maxage', async () => {
  const site = await aFront(() => ({ headers: { 'cache-control': SITEMAPS } }))
  expect([await site.text('/sitemap.xml'), await site.text('/sitemap.xml')]).toEqual(['1', '1'])
  site.expiry.expire('everything')
  expect(await site.text('/sitemap.xml')).toBe('2')
})
