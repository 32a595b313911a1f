import { once } from 'node:events'
import path from 'node:path'
import { DEMO_LOGINS } from '@/demo/logins'
import { needsSeeding, seedDemo } from '@/demo/seed'
import { describeError } from '@/lib/plumbing/describe-error'
import { Explained, runCommand, step } from './support/command'
import { keptSecret, lockDataFolder } from './support/data-folder'
import { migrate, runSql, startEmbeddedDatabase, type Database } from './support/database'
import { configureLocalShop } from './support/local-shop'
import { requireFreePort } from './support/ports'
import { buildWhenChanged, startSite } from './support/site'

const hotReload = process.argv.includes('--dev')
const port = Number(process.env.PORT || 3000)
const dataDir = path.resolve(process.env.DATA_DIR || '.data')

async function openDatabase(): Promise<Database> {
  const url = process.env.DEMO_DATABASE_URL
  if (url) {
    await runSql(url, 'SELECT 1').catch((error: unknown) => {
      throw new Explained(`The database in DEMO_DATABASE_URL does not answer (${describeError(error)}).`)
    })
    return { url, embedded: false }
  }
  await requireFreePort(port + 2, 'the database')
  step('Starting the embedded database')
  return startEmbeddedDatabase(port + 2, path.join(dataDir, 'database'))
}

async function runDemo(): Promise<void> {
  if (!Number.isInteger(port) || port < 1 || port > 65_533)
    throw new Explained('PORT must be a number from 1 to 65533.')
  lockDataFolder(dataDir)
  await requireFreePort(port, 'the site')
  await requireFreePort(port + 1, 'the sandbox')
  const database = await openDatabase()

  step('Starting the sandbox for Stripe and Resend')
  await configureLocalShop({ port, sandboxPort: port + 1, database, dataDir, secret: keptSecret(dataDir) })
  process.env.BUILD_DIR = hotReload ? '.next-dev' : '.next-demo'

  step('Migrating')
  await migrate(database)
  if (await needsSeeding()) {
    step('Seeding the demo salon and drawing its pictures')
    await seedDemo()
  }
  if (!hotReload) await buildWhenChanged()

  step('Starting the site')
  const site = await startSite(port, { mode: hotReload ? 'dev' : 'start', frugal: !hotReload })
  console.log(`
  Shop      http://localhost:${port}
  Admin     http://localhost:${port}/admin
  Mailbox   http://localhost:${port + 1}

  Owner     ${DEMO_LOGINS.admin}
  Customer  ${DEMO_LOGINS.customer}
  Password  ${DEMO_LOGINS.password}

  Ctrl-C stops everything. The data stays in ${dataDir}.
`)
  await once(site, 'exit')
  throw new Explained('The site stopped.')
}

await runCommand(runDemo, { untilStopped: true })
