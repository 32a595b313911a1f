import { setTimeout as pause } from 'node:timers/promises'
import { expireOutdatedPages } from '@/lib/plumbing/cache/pages'
import { MINUTE, SECOND } from '@/lib/plumbing/time'
import { startAndEndCampaigns } from '@/lib/pricing/campaigns/prices'
import { runMaintenance } from '../maintenance/run'

/** Runs `job` at each whole multiple of `interval` on the clock, so that midnight is met on time. Never overlaps. */
function repeat(interval: number, job: () => Promise<unknown>): void {
  const again = () => {
    repeat(interval, job)
  }
  setTimeout(() => void job().finally(again), interval - (Date.now() % interval)).unref()
}

async function followClockAndChanges(): Promise<void> {
  // A fault is logged by the maintenance job, which tries too.
  await startAndEndCampaigns().catch(() => undefined)
  await expireOutdatedPages()
}

/** What Vercel's cron and shared cache do there, a self-hosted server does for itself. */
export async function startBackgroundWork(): Promise<void> {
  // A database that hangs must not keep the server from starting.
  await Promise.race([followClockAndChanges(), pause(2 * SECOND)])
  repeat(5 * SECOND, followClockAndChanges)
  repeat(MINUTE, runMaintenance)
}
