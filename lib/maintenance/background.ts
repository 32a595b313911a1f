import { expireOutdatedPages, guardPagesAgainstOutages } from '@/lib/cache/pages'
import { startAndEndCampaigns } from '@/lib/campaigns/prices'
import { MINUTE, SECOND } from '@/lib/time'
import { runMaintenance } from './run'

/** Runs `job` at each whole multiple of `interval` on the clock, so that midnight is met on time. Never overlaps. */
function repeat(interval: number, job: () => Promise<unknown>): void {
  const again = () => {
    repeat(interval, job)
  }
  setTimeout(() => void job().finally(again), interval - (Date.now() % interval)).unref()
}

async function followClockAndChanges(): Promise<void> {
  // An outage is noticed by the next line, and any other fault is logged by the maintenance job, which tries too.
  await startAndEndCampaigns().catch(() => undefined)
  await expireOutdatedPages()
}

/** What Vercel's cron and shared cache do there, a self-hosted server does for itself. */
export async function startBackgroundWork(): Promise<void> {
  guardPagesAgainstOutages()
  await followClockAndChanges()
  repeat(5 * SECOND, followClockAndChanges)
  repeat(MINUTE, runMaintenance)
}
