import { setTimeout as pause } from 'node:timers/promises'
import type { Browser } from '@playwright/test'
import { sum } from '@/lib/plumbing/money'
import { escapeMarkup } from '@/lib/plumbing/text'
import { Explained } from '../support/command'
import { withBareServer } from './bare'
import { withBrowser } from './browser'
import { median, printFigure } from './figures'
import { recorded, slowPhone, visit } from './phone'
import { MAIN_PAGES, type Bench } from './shops'

const MOST_TIMES = 1.7
const SHIFT_LIMIT = 0.01
const RUNS = 9

async function firstVisit(browser: Browser, url: string, { isOurs }: { isOurs: boolean }) {
  const page = await slowPhone(browser)
  await (isOurs ? visit(page, url) : page.goto(url))
  await pause(300)
  const largest = (await recorded(page, 'largest-contentful-paint')).at(-1)
  const shifts = await recorded(page, 'layout-shift')
  await page.close()
  if (!largest?.url) throw new Explained(`The largest paint of ${url} is no picture.`)
  return { paint: largest.startTime, picture: largest.url, shift: sum(shifts.map(({ value }) => value)) }
}

async function paintPage(browser: Browser, origin: string, path: string): Promise<void> {
  // The demo's pictures were not uploaded through the site, so this visit has them scaled.
  const { picture } = await firstVisit(browser, origin + path, { isOurs: true })
  const alone = `<!doctype html><meta name="viewport" content="width=device-width"><img width="360" src="${escapeMarkup(picture)}">`
  const runs = await withBareServer(Buffer.from(alone), {}, async (bare) => {
    const pairs = []
    for (let run = 0; run < RUNS; run++) {
      pairs.push({
        ours: await firstVisit(browser, origin + path, { isOurs: true }),
        bare: await firstVisit(browser, bare, { isOurs: false }),
      })
    }
    return pairs
  })
  const paint = median(runs.map(({ ours }) => ours.paint))
  const barePaint = median(runs.map(({ bare }) => bare.paint))
  const shift = Math.max(...runs.map(({ ours }) => ours.shift))
  printFigure({
    what: `Largest paint and layout shift, ${path}`,
    measured: `${paint.toFixed(0)} ms (${(paint / barePaint).toFixed(2)} ×), ${shift.toFixed(4)}`,
    baseline: `${barePaint.toFixed(0)} ms for its picture alone`,
    target: `≤ ${MOST_TIMES} ×, < ${SHIFT_LIMIT}`,
    met: paint <= MOST_TIMES * barePaint && shift < SHIFT_LIMIT,
  })
}

export const measurePaint = ({ usual }: Bench): Promise<void> =>
  withBrowser(async (browser) => {
    for (const path of MAIN_PAGES) await paintPage(browser, usual.origin, path)
  })
