import { setTimeout as pause } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true }
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 }

// Chromium goes on building a new window's toolbars after it has handed over the page, and would take the processor.
const WINDOW_READY_MS = 2000

/** With an empty cache. */
export async function slowPhone(browser: Browser): Promise<Page> {
  const page = await browser.newPage(PHONE)
  await pause(WINDOW_READY_MS)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', NETWORK)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  return page
}

/** A page of the site asks who the visitor is once its scripts have taken over. */
export const visit = (page: Page, url: string) => Promise.all([page.goto(url), page.waitForResponse('**/api/auth/me')])

export const recorded = (page: Page, type: string) =>
  page.evaluate((wanted) => {
    const observer = new PerformanceObserver(() => undefined)
    observer.observe({ type: wanted, buffered: true })
    return observer.takeRecords().map((entry) => entry.toJSON() as { startTime: number; value: number; url: string })
  }, type)
