// The site as it runs on Vercel: with Next.js's own cache, no background work, and instances that come and go.
import { once } from 'node:events'
import { request } from 'node:http'
import { setTimeout as pause } from 'node:timers/promises'
import { receiveFile } from '@/lib/import-export/import'
import { db, editTransaction } from '@/lib/plumbing/db'
import { SECOND } from '@/lib/plumbing/time'
import { unwind } from '@/scripts/support/command'
import { freePort } from '@/scripts/support/ports'
import { startSite } from '@/scripts/support/site'
import { logIn } from '@/scripts/support/visitor'
import { expect, test } from '../support/browser'
import { aCustomer, aSize } from '../support/shop'

async function anInstance(env = {}) {
  const port = await freePort()
  const origin = `http://127.0.0.1:${port}`
  const server = await startSite(port, { env: { VERCEL: '1', SITE_URL: origin, ...env } })
  const headers = { authorization: `Bearer ${process.env.CRON_SECRET}` }
  return {
    origin,
    cron: async () => expect((await fetch(`${origin}/api/jobs/maintenance`, { headers })).status).toBe(200),
    /** Next.js first finishes what Vercel would keep the instance awake for, and nothing else. */
    async stop() {
      server.kill('SIGTERM')
      await once(server, 'exit')
    },
  }
}

test.afterEach(unwind)

test('a lost purge is tried again, one that happened is recorded, and a cold instance then purges nothing', async () => {
  const jar = await aSize({ priceOre: 111_00 })
  const site = await anInstance()
  const shown = async () =>
    /"price":"(\d+)/.exec(await (await fetch(`${site.origin}/products/${jar.productId}`)).text())[1]
  const record = () => db().pagePurge.findFirst()
  expect(await shown()).toBe('111')
  await db().variant.update({ where: { id: jar.variantId }, data: { priceOre: 222_00, listPriceOre: 222_00 } })

  // Here each instance has a cache of its own, so another's purge never reaches the site's.
  async function cronOnColdInstance(env) {
    const other = await anInstance({ SITE_URL: site.origin, ...env })
    await other.cron()
    await other.stop()
    return record()
  }
  await cronOnColdInstance()
  expect(await cronOnColdInstance()).toMatchObject({ asked: expect.any(Object), purged: null })
  expect(await shown()).toBe('111')

  await site.cron()
  await expect.poll(shown).toBe('222')
  await site.cron()
  const { asked } = await record()
  await expect.poll(record).toMatchObject({ purged: asked })

  const stateOfTerms = async () => (await fetch(`${site.origin}/kopvillkor`)).headers.get('x-nextjs-cache')
  await stateOfTerms()
  await db().variant.update({ where: { id: jar.variantId }, data: { priceOre: 333_00, listPriceOre: 333_00 } })
  await site.cron()
  await expect.poll(shown).toBe('333')
  expect(await stateOfTerms(), 'a price expires only the pages that show it').toBe('HIT')
  await site.cron()
  await expect.poll(async () => (await record()).purged.products).toBeGreaterThan(asked.products)

  // Whoever purges first notes the mark that it found.
  const settled = await db().pagePurge.update({ where: { id: 1 }, data: { markBefore: null } })
  expect(await cronOnColdInstance()).toEqual(settled)
  expect((await cronOnColdInstance({ VERCEL_DEPLOYMENT_ID: 'dpl_next' })).asked).not.toEqual(asked)
})

test('an import is finished although its caller has left', async () => {
  test.skip(!process.env.TEST_DATABASE_URL, 'The embedded database cannot keep the import waiting.')
  const fileId = await receiveFile(Buffer.from('Produkt;Pris\nÖvergiven;99'))
  const cookie = await logIn((await aCustomer({ role: 'admin' })).id)
  const site = await anInstance()
  const waitsForLock = () => db().$queryRaw`
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`

  let stopped
  await editTransaction(async () => {
    // After an abort, `fetch` opens a new connection, which would keep the server up.
    const caller = request(`${site.origin}/api/import/run?fil=${fileId}`, { method: 'POST', headers: { cookie } })
    caller.on('error', () => undefined).end()
    await expect.poll(waitsForLock, { intervals: [50] }).toHaveLength(1)
    caller.destroy()
    stopped = site.stop()
    // An instance that has nothing to stay awake for is gone well before this.
    await Promise.race([stopped, pause(2 * SECOND)])
  })
  await stopped
  expect(await db().product.count({ where: { name: 'Övergiven' } })).toBe(1)
})
