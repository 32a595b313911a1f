import { chromium, type Browser } from '@playwright/test'
import { CHROMIUM_FLAGS, ensureChromium } from '../support/chromium'
import { freePort } from '../support/ports'

/** Runs `work` with a Chromium and the port that it can be driven from. */
export async function withBrowser(work: (browser: Browser, port: number) => Promise<void>): Promise<void> {
  const port = await freePort()
  const args = [...CHROMIUM_FLAGS, `--remote-debugging-port=${port}`]
  const browser = await chromium.launch({ executablePath: await ensureChromium(), args })
  await work(browser, port).finally(() => browser.close())
}
