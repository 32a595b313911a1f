import { expireOutdatedPages, guardPagesAgainstOutages } from '@/lib/cache/pages'
import { MINUTE, SECOND } from '@/lib/time'
import { runMaintenance } from './run'

/** Runs `job` at each whole multiple of `interval` on the clock, so that midnight is met on time. Never overlaps. */
function repeat(interval: number, job: () => Promise<unknown>): void {
  const again = () => {
    repeat(interval, job)
  }
  setTimeout(() => void job().finally(again), interval - (Date.now() % interval)).unref()
}

/** What Vercel's cron and shared cache do there, a self-hosted server does for itself. */
export async function startBackgroundWork(): Promise<void> {
  guardPagesAgainstOutages()
  await expireOutdatedPages()
  repeat(5 * SECOND, expireOutdatedPages)
  repeat(MINUTE, runMaintenance)
}
