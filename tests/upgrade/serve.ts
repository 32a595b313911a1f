// A process of its own, since it has its own settings and clock. It serves an upgraded shop until its parent lets go.
import { once } from 'node:events'
import { updateOutdatedFlags } from '@/lib/orders/flags'
import { tellSandbox } from '@/sandbox/client'
import { runCommand } from '@/scripts/support/command'
import { scratchDatabase } from '@/scripts/support/database'
import { configureLocalShop } from '@/scripts/support/local-shop'
import { freePort } from '@/scripts/support/ports'
import { scratchFolder } from '@/scripts/support/scratch-shop'
import { startSite } from '@/scripts/support/site'
import { readRelease } from './releases'
import { loadStripeSide, WAYS } from './upgrade'

const release = readRelease(process.argv[2])
const letGo = once(process, 'disconnect')

await runCommand(async () => {
  const dataDir = await scratchFolder()
  const database = await scratchDatabase()
  const port = await freePort()
  await configureLocalShop({ port, sandboxPort: 0, database, dataDir, secret: release.secret })
  await WAYS.migration(release)
  // The first minute's maintenance does this, and the best sellers wait for it.
  await updateOutdatedFlags()
  await loadStripeSide(release)
  // Until a test says otherwise, so that maintenance finishes nothing while the pages are compared.
  await tellSandbox('behave', { faults: [{ route: 'GET /v1', kind: 'fail', status: 400 }] })
  await startSite(port, { env: { NODE_OPTIONS: '--import ./tests/upgrade/clock.mjs' } })
  process.send({ origin: process.env.SITE_URL, sandbox: process.env.STRIPE_BASE_URL })
  await letGo
})
