import { onExit, unwind } from '@/scripts/support/command'
import { migrate, scratchDatabase } from '@/scripts/support/database'
import { freePort } from '@/scripts/support/ports'
import { startSite } from '@/scripts/support/site'
import { expect, expectAccessible, link, main, test, visit } from '../support/browser'

test.afterEach(unwind)

test('a shop with no content yet still looks whole, with nothing of the demo in it', async ({ page }) => {
  const [database, port] = [await scratchDatabase(), await freePort()]
  await migrate(database)
  await startSite(port, { env: { DATABASE_URL: database.url } })
  onExit(() => page.goto('about:blank'))

  const texts = {
    '/': 'Tid för din hud',
    '/behandlingar': 'Behandlingarna kommer snart',
    '/shop': 'Inga produkter hittades',
    '/events': 'Det finns inga publika event just nu',
    '/kurser': 'Det finns inga kurser just nu',
    '/om-mig': 'Öppet enligt tidsbokning',
  }
  for (const [path, text] of Object.entries(texts)) {
    await visit(page, `http://127.0.0.1:${port}${path}`)
    await expect(main(page)).toContainText(text)
    await expect(page.locator('body')).not.toContainText(/Lyster|Uppsala|demo|undefined/)
    await expectAccessible(page)
  }
  await expect(link(page, 'Boka tid')).toHaveAttribute('href', '/om-mig#kontakt')
})
