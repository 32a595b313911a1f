import { SECOND } from '@/lib/plumbing/time'
import { countQueries, withStatementLog } from './count-queries'
import { median, printFigure } from './figures'
import type { Bench, Shop } from './shops'
import { tasksOf, type Task } from './tasks'

const MOST_TIMES = 2
// Totals, ids and page numbers have more digits in a larger shop.
const SAME_WEIGHT = 0.01
const WARM_UPS = 4
const RUNS = 15

async function timeOnce(task: Task, shop: Shop): Promise<number> {
  const began = performance.now()
  await task.run(shop)
  const time = performance.now() - began
  await task.undo?.(shop)
  return time
}

/** In turn, so that whatever else the machine does falls on both sizes. */
async function timesOf({ usual, tenfold }: Bench, task: Task) {
  const runs: { usual: number; tenfold: number }[] = []
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    runs.push({ usual: await timeOnce(task, usual), tenfold: await timeOnce(task, tenfold) })
  }
  const time = (size: 'usual' | 'tenfold') => median(runs.slice(WARM_UPS).map((run) => run[size]))
  return { usual: time('usual'), tenfold: time('tenfold') }
}

async function workOf({ postgres }: Bench, shop: Shop, task: Task) {
  let bytes = 0
  const { queries } = await countQueries(postgres, shop.name, SECOND, async () => (bytes = await task.run(shop)))
  await task.undo?.(shop)
  return { queries, bytes }
}

export async function measureScale(bench: Bench): Promise<void> {
  const timed: { task: Task; time: { usual: number; tenfold: number } }[] = []
  for (const task of await tasksOf(bench)) timed.push({ task, time: await timesOf(bench, task) })
  await withStatementLog(bench.postgres, async () => {
    for (const { task, time } of timed) {
      const [small, large] = [await workOf(bench, bench.usual, task), await workOf(bench, bench.tenfold, task)]
      const [times, weight] = [time.tenfold / time.usual, large.bytes / small.bytes]
      const isSameWork =
        small.queries > 0 && large.queries === small.queries && (task.isUnfilled ?? Math.abs(weight - 1) <= SAME_WEIGHT)
      printFigure({
        what: `Tenfold: ${task.name}`,
        measured: `${time.tenfold.toFixed(0)} ms (${times.toFixed(2)} ×), ${large.queries} queries, weight ${weight.toFixed(2)} ×`,
        baseline: `${time.usual.toFixed(0)} ms, ${small.queries} queries`,
        target: `≤ ${MOST_TIMES} ×, the same work`,
        met: times <= MOST_TIMES && isSameWork,
      })
    }
  })
}
