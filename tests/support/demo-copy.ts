import { copyFile } from 'node:fs/promises'
import path from 'node:path'
import { readEntries } from '@/lib/operations/backup/archive'
import { loadRows } from '@/lib/operations/backup/load-rows'
import { restore } from '@/lib/operations/backup/restore'
import { inTransaction, withSession } from '@/lib/plumbing/db/session'
import { mediaStore } from '@/lib/plumbing/media/store'
import { newToken } from '@/lib/plumbing/tokens'
import { startApart, unwind } from '@/scripts/support/command'
import { migrate, scratchDatabase } from '@/scripts/support/database'
import { configureLocalShop, sandboxFile } from '@/scripts/support/local-shop'
import { freePort } from '@/scripts/support/ports'
import { scratchFolder } from '@/scripts/support/scratch-shop'
import { startSite } from '@/scripts/support/site'

export const backupFile = (folder) => path.join(folder, 'demo.backup.gz')

/** Has the server look at once for changes that a test made straight in the database. */
export async function runMaintenanceJob() {
  const headers = { authorization: `Bearer ${process.env.CRON_SECRET}` }
  return (await fetch(`${process.env.SITE_URL}/api/jobs/maintenance`, { headers })).status
}

/** One browser worker's copy of the demo salon: a database, a picture folder, a sandbox and a site. */
export class DemoCopy {
  // The same for the worker's whole life, since `env()` and `db()` keep their first answer.
  #shop
  #testFile
  #removeShop
  #stopSandbox
  #stopSite

  /** Starts over from the saved demo when the worker comes to another test file. Gives the site's address. */
  async openFor(testFile) {
    this.#removeShop ??= await startApart(() => this.#createShop())
    if (testFile !== this.#testFile) {
      await this.#stopSandbox?.()
      this.#stopSandbox = await startApart(() => this.#startSandbox())
      // A server takes seconds to start and to warm up, so it stays.
      if (this.#stopSite) await this.#reloadRows()
      else this.#stopSite = await startApart(() => this.#restoreAndServe())
      this.#testFile = testFile
    }
    return process.env.SITE_URL
  }

  async close() {
    await unwind()
    await this.#stopSite?.()
    await this.#stopSandbox?.()
    await this.#removeShop?.()
  }

  async #createShop() {
    const database = await scratchDatabase()
    await migrate(database)
    const dataDir = await scratchFolder()
    this.#shop = { database, dataDir, port: await freePort(), sandboxPort: await freePort(), secret: newToken() }
  }

  async #startSandbox() {
    await copyFile(sandboxFile(process.env.SAVED_DEMO_DIR), sandboxFile(this.#shop.dataDir))
    await configureLocalShop(this.#shop)
    // Each test names itself in X-Forwarded-For, and so has throttles of its own.
    process.env.TRUSTED_PROXIES = '1'
  }

  async #restoreAndServe() {
    await restore(backupFile(process.env.SAVED_DEMO_DIR), { url: this.#shop.database.url, store: mediaStore() })
    await startSite(this.#shop.port)
  }

  async #reloadRows() {
    const reload = (session) =>
      inTransaction(session, async () => {
        const [{ value }] = (await session.query(`SELECT value FROM "Counter" WHERE name = 'pages'`)).rows
        await loadRows(session, readEntries(backupFile(process.env.SAVED_DEMO_DIR)))
        // Versions that the server has never seen, so that it forgets its pages and its search index.
        await session.query(`UPDATE "Counter" SET value = $1 WHERE name IN ('pages', 'search')`, [value + 1000])
      })
    // The server's own background work can deadlock with this, and PostgreSQL then ends one of the two.
    await withSession(this.#shop.database.url, (session) =>
      reload(session).catch((error) => (error.code === '40P01' ? reload(session) : Promise.reject(error))),
    )
    await runMaintenanceJob()
  }
}
