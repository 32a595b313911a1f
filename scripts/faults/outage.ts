import type { Browser } from '@playwright/test'
import { productPath } from '@/lib/catalog/paths'
import { CHECKOUT_FAILED } from '@/lib/checkout/start'
import { SECOND } from '@/lib/plumbing/time'
import type { Crowd } from './crowd'
import type { Instances } from './instances'
import { claim } from './report'
import type { Shop } from './stock-up'
import { waitFor } from './wait-for'

const APOLOGY = 'Vi kunde inte hämta sidan just nu.'
const MOST_SECONDS_IN_A_HANG = 3

const seenPages = ({ jar }: Shop) => ['/', '/shop', productPath(jar.productId)]
const unseenPages = ({ unseen }: Shop) => [productPath(unseen.productId), '/behandlingar', '/finns-inte']
const PER_REQUEST_PAGES = ['/shop?q=burk', '/checkout', '/success?session_id=cs_test_hemligt', '/user/profil', '/admin']

const fetchAll = (instances: Instances, paths: string[]) =>
  Promise.all(instances.flatMap((instance) => paths.map((path) => instance.get(path))))

export const fillCaches = (shop: Shop, instances: Instances) => fetchAll(instances, seenPages(shop))

export async function checkCachedPages(when: string, shop: Shop, instances: Instances): Promise<void> {
  const pages = await fetchAll(instances, seenPages(shop))
  const served = pages.filter(({ status, cached, html }) => status === 200 && cached && html.includes('Provsalongen'))
  claim(`Cached pages are served ${when}`, served.length === pages.length, `${served.length} of ${pages.length}`)
}

/** The pages among `paths` that do not show the apology, with a server error's status, on both instances. */
async function withoutApology(browser: Browser, urls: string[], cookie: string, javaScriptEnabled: boolean) {
  const context = await browser.newContext({ javaScriptEnabled, extraHTTPHeaders: { cookie } })
  const page = await context.newPage()
  const rude = []
  for (const url of urls) {
    const status = (await page.goto(url))?.status() ?? 0
    const shown = await waitFor(10 * SECOND, () => page.getByText(APOLOGY).isVisible())
    if (!shown || status < 500) rude.push(`${new URL(page.url()).pathname} (${status})`)
  }
  await context.close()
  return rude
}

export async function checkApologies(browser: Browser, shop: Shop, instances: Instances, crowd: Crowd): Promise<void> {
  const paths = [...unseenPages(shop), ...PER_REQUEST_PAGES]
  const urls = instances.flatMap(({ origin }) => paths.map((path) => origin + path))
  for (const scripts of [false, true]) {
    const text = `Pages that are not cached apologise in Swedish, ${scripts ? 'with' : 'without'} JavaScript`
    const rude = await withoutApology(browser, urls, shop.owner.cookie, scripts)
    claim(text, rude.length === 0, rude.length > 0 ? `not ${rude.join(', ')}` : `${urls.length} pages`)
  }

  const told = await Promise.all(instances.map(({ origin }) => crowd.press({ ...shop.owner, wants: 'a jar' }, origin)))
  claim(
    'The pay button apologises',
    told.every((text) => text === CHECKOUT_FAILED),
    String([...new Set(told)]),
  )
  const health = (await fetchAll(instances, ['/api/health'])).map(({ status }) => status)
  claim(
    'The health check says that the shop is down',
    health.every((status) => status === 503),
    health.join(' and '),
  )
}

export async function pagesAreBack(shop: Shop, instances: Instances): Promise<boolean> {
  const paths = ['/api/health', productPath(shop.unseen.productId), '/shop?q=burk']
  return (await fetchAll(instances, paths)).every(({ status }) => status === 200)
}

export async function checkAnswersDuringHang(shop: Shop, instances: Instances): Promise<void> {
  const began = Date.now()
  const [answers] = await Promise.all([
    fetchAll(instances, ['/api/health', '/shop?q=burk']),
    checkCachedPages('while the database hangs', shop, instances),
  ])
  const seconds = (Date.now() - began) / SECOND
  const statuses = answers.map(({ status }) => status)
  claim(
    `The rest gets 503 within ${MOST_SECONDS_IN_A_HANG} s`,
    statuses.every((status) => status === 503) && seconds <= MOST_SECONDS_IN_A_HANG,
    `${statuses.join(', ')} after ${seconds.toFixed(1)} s`,
  )
}
