import { setTimeout as pause } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { withBrowser } from './browser'
import { median, printFigure } from './figures'
import { recorded, slowPhone, visit } from './phone'
import type { Bench } from './shops'

const MOST_SHARE = 0.5
const PRESS_MS = 80
const BRANDS = ['myrvide', 'kobbesund', 'rosenhall', 'formel-nio', 'tegel-och-timjan']

/** A finger is down for a moment. The time runs from its leaving to the frame after the one in which the list has changed. */
async function timeOfTick(page: Page, brand: string): Promise<number> {
  const box = page.locator(`input[name=marke][value=${brand}]`)
  await box.scrollIntoViewIfNeeded()
  await pause(500)
  const painted = page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        let began = NaN
        addEventListener('pointerup', ({ timeStamp }) => (began = timeStamp))
        const list = document.querySelector('article')?.parentElement ?? document.body
        new MutationObserver(() => {
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)))
        }).observe(list, { childList: true })
      }),
  )
  const { x = 0, y = 0 } = (await box.boundingBox()) ?? {}
  const devtools = await page.context().newCDPSession(page)
  const down = devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 9, y: y + 9 }] })
  await pause(PRESS_MS)
  await Promise.all([down, devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })])
  return painted
}

/** Both with the scripts and pictures in the browser's cache, as they are for someone who is already in the shop. */
export const measureFilter = ({ usual: { origin } }: Bench): Promise<void> =>
  withBrowser(async (browser) => {
    const page = await slowPhone(browser)
    const runs = []
    for (const brand of [...BRANDS, ...BRANDS, ...BRANDS]) {
      await visit(page, `${origin}/shop?marke=${brand}`)
      await visit(page, `${origin}/shop`)
      await page.getByRole('button', { name: /^Filtrera/ }).click()
      const tick = await timeOfTick(page, brand)
      await visit(page, `${origin}/shop?marke=${brand}`)
      runs.push({ tick, load: (await recorded(page, 'largest-contentful-paint')).at(-1)?.startTime ?? NaN })
    }
    const [tick, load] = [median(runs.map((run) => run.tick)), median(runs.map((run) => run.load))]
    printFigure({
      what: 'A filter tick until its first screen is painted',
      measured: `${tick.toFixed(0)} ms (${(tick / load).toFixed(2)} ×)`,
      baseline: `${load.toFixed(0)} ms for a page load`,
      target: `≤ ${MOST_SHARE} ×`,
      met: tick <= MOST_SHARE * load,
    })
  })
