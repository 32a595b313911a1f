import autocannon from 'autocannon'
import { SECOND } from '@/lib/plumbing/time'
import { Explained } from '../support/command'
import { withBareServer } from './bare'
import { countQueries, withStatementLog } from './count-queries'
import { fetchAsSent } from './fetch-body'
import { printFigure } from './figures'
import { MAIN_PAGES, type Bench } from './shops'

const LEAST_PERCENT = 40
const ROUNDS = 2
const SECONDS = 5

/** autocannon decodes each body to text. That costs more than sending it, so the baseline would measure autocannon. */
function discardBodies(client: object): void {
  Object.assign((client as { pipelinedRequests: object }).pipelinedRequests, { addBody: () => undefined })
}

async function requestsPerSecond(url: string, duration = SECONDS): Promise<number> {
  const headers = { 'accept-encoding': 'gzip, deflate, br' }
  const result = await autocannon({ url, headers, connections: 16, duration, setupClient: discardBodies })
  if (result.errors + result.non2xx > 0) throw new Explained(`${url} failed under load.`)
  return result['2xx'] / result.duration
}

async function loadPage({ postgres, usual }: Bench, path: string): Promise<void> {
  const url = usual.origin.replace('localhost', '127.0.0.1') + path
  const body = await fetchAsSent(url, 'br')
  const total = { site: 0, bare: 0, queries: 0, polls: 0 }
  await withBareServer(body, { 'content-encoding': 'br' }, async (bare) => {
    await requestsPerSecond(url, 2)
    await requestsPerSecond(bare, 1)
    // In turn, so that whatever else the machine does falls on both.
    for (let round = 0; round < ROUNDS; round++) {
      const { queries, polls } = await countQueries(postgres, usual.name, SECONDS * SECOND, async () => {
        total.site += await requestsPerSecond(url)
      })
      total.queries += queries
      total.polls += polls
      total.bare += await requestsPerSecond(bare)
    }
  })

  const percent = (100 * total.site) / total.bare
  printFigure({
    what: `Requests per second, ${path} (${(body.length / 1000).toFixed(0)} KB)`,
    measured: `${(total.site / ROUNDS).toFixed(0)} (${percent.toFixed(1)} %), ${total.queries} queries`,
    baseline: `${(total.bare / ROUNDS).toFixed(0)} from bare node:http`,
    target: `≥ ${LEAST_PERCENT} %, 0 queries`,
    // Seeing the poll proves that the log was being read.
    met: percent >= LEAST_PERCENT && total.queries === 0 && total.polls > 0,
  })
}

export async function measureLoad(bench: Bench): Promise<void> {
  await withStatementLog(bench.postgres, async () => {
    for (const path of MAIN_PAGES) await loadPage(bench, path)
  })
}
