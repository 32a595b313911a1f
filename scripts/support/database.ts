import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import pg from 'pg'
import { onExit } from './command'
import { freePort } from './ports'
import { runQuietly } from './processes'

export type Database = { url: string; embedded: boolean }

/** Without a folder it lives in memory. */
export async function startEmbeddedDatabase(port: number, folder?: string): Promise<Database> {
  const worker = new Worker('./scripts/support/embedded-database.mjs', { workerData: { port, folder }, execArgv: [] })
  await once(worker, 'message')
  onExit(async () => {
    worker.postMessage('stop')
    await once(worker, 'message')
    await worker.terminate()
  })
  return { url: `postgresql://postgres@127.0.0.1:${port}/postgres?sslmode=disable`, embedded: true }
}

export async function runSql<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query<Row>(sql)).rows
  } finally {
    await client.end()
  }
}

/** An empty database that is gone when the command ends: on `serverUrl`'s PostgreSQL if there is one, else embedded. */
export async function scratchDatabase(serverUrl = process.env.TEST_DATABASE_URL): Promise<Database> {
  if (!serverUrl) return startEmbeddedDatabase(await freePort())
  const name = `lyster_test_${randomBytes(6).toString('hex')}`
  await runSql(serverUrl, `CREATE DATABASE ${name}`)
  onExit(() => runSql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`))
  return { url: Object.assign(new URL(serverUrl), { pathname: name }).href, embedded: false }
}

export const migrate = ({ url }: Database): Promise<void> =>
  runQuietly('prisma', ['migrate', 'deploy'], { DATABASE_URL: url, DIRECT_DATABASE_URL: url })
