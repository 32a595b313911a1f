import { gzipSync } from 'node:zlib'
import type { Browser } from '@playwright/test'
import { sum } from '@/lib/plumbing/money'
import { PUBLIC_PAGES } from '@/tests/support/pages'
import { withBrowser } from './browser'
import { fetchAsSent } from './fetch-body'
import { printFigure } from './figures'
import { PHONE } from './phone'
import type { Bench } from './shops'

const MOST_SCRIPT_KB = 170
const MOST_SHOP_KB = 28
const SCREENS = [PHONE, { viewport: { width: 1440, height: 900 } }]

/** Whatever the browser has fetched as a script by the time that the network is quiet. */
async function scriptKB(browser: Browser, url: string, screen: (typeof SCREENS)[number]): Promise<number> {
  const page = await browser.newPage(screen)
  const bodies: Promise<Buffer>[] = []
  page.on('response', (response) => response.request().resourceType() === 'script' && bodies.push(response.body()))
  // The map's tiles come from another host.
  await page.route(/^https:/, (route) => route.abort())
  await page.goto(url, { waitUntil: 'networkidle' })
  const bytes = sum((await Promise.all(bodies)).map((body) => gzipSync(body).length))
  await page.close()
  return bytes / 1000
}

async function weighScripts(browser: Browser, origin: string): Promise<void> {
  const paths = [...PUBLIC_PAGES, '/login', '/register', '/forgot-password', '/shop?q=olja']
  const loads = []
  for (const path of paths) {
    for (const screen of SCREENS) loads.push({ path, size: await scriptKB(browser, origin + path, screen) })
  }
  const { path, size } = loads.reduce((heaviest, next) => (next.size > heaviest.size ? next : heaviest))
  printFigure({
    what: `JavaScript when idle, heaviest of ${paths.length}: ${path}`,
    measured: `${size.toFixed(1)} KB`,
    baseline: `${Math.min(...loads.map((load) => load.size)).toFixed(1)} KB on the lightest`,
    target: `≤ ${MOST_SCRIPT_KB} KB`,
    met: size > 0 && size <= MOST_SCRIPT_KB,
  })
}

async function weighShop(origin: string): Promise<void> {
  const html = String(await fetchAsSent(`${origin}/shop`, 'identity'))
  const sheets = Array.from(html.matchAll(/<link rel="stylesheet" href="([^"]+)"/g), ([, href]) => href ?? '')
  const kilobytes = async (coding: string) =>
    sum(
      await Promise.all(['/shop', ...sheets].map(async (path) => (await fetchAsSent(origin + path, coding)).length)),
    ) / 1000
  const size = await kilobytes('br')
  printFigure({
    what: '/shop as sent, with its styles',
    measured: `${size.toFixed(1)} KB with Brotli`,
    baseline: `${(await kilobytes('gzip')).toFixed(1)} KB with gzip`,
    target: `≤ ${MOST_SHOP_KB} KB`,
    met: size <= MOST_SHOP_KB,
  })
}

export async function measureWeight({ usual }: Bench): Promise<void> {
  await withBrowser((browser) => weighScripts(browser, usual.origin))
  await weighShop(usual.origin)
}
