import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onExit } from './command'
import { migrate, scratchDatabase } from './database'
import { configureLocalShop } from './local-shop'
import { freePort } from './ports'

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), 'lyster-'))
  onExit(() => rm(folder, { recursive: true, force: true }))
  return folder
}

/** An empty, migrated shop with a sandbox, which leaves nothing behind. Gives the port that its site should use. */
export async function configureScratchShop(serverUrl?: string): Promise<number> {
  const dataDir = await scratchFolder()
  const database = await scratchDatabase(serverUrl)
  await migrate(database)
  const port = await freePort()
  await configureLocalShop({ port, sandboxPort: 0, database, dataDir })
  process.env.BUILD_DIR = '.next-test'
  return port
}
