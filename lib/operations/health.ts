import { performance } from 'node:perf_hooks'
import pg from 'pg'
import { poolSettings } from '@/lib/plumbing/db/pool'
import { SECOND } from '@/lib/plumbing/time'
import { withTimeLimit } from '@/lib/plumbing/time-limit'

const PATIENCE = 2 * SECOND
const MOST_TRIES = 3

/** On a connection of its own, so that a busy pool is not taken for a database that is down. */
async function ask(): Promise<boolean> {
  const client = new pg.Client({ ...poolSettings(), connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE })
  client.on('error', () => undefined)
  try {
    await withTimeLimit(PATIENCE, new Error('No answer'), () => client.connect().then(() => client.query('SELECT 1')))
    return true
  } catch {
    return false
  } finally {
    void client.end()
  }
}

/** A long render can keep us from hearing the answer in time, and then the question is put again. */
async function askUntilHeard(): Promise<boolean> {
  for (let tries = 1; ; tries++) {
    const before = performance.eventLoopUtilization()
    if (await ask()) return true
    if (tries === MOST_TRIES || performance.eventLoopUtilization(before).active < PATIENCE / 2) return false
  }
}

let asking: Promise<boolean> | undefined

/** Those who ask at the same time share one question. */
export const databaseAnswers = (): Promise<boolean> => (asking ??= askUntilHeard().finally(() => (asking = undefined)))
