import { setTimeout as pause } from 'node:timers/promises'

/** Looks until `look` finds something or `limit` ms have passed. A look that throws has found nothing. */
export async function waitFor<Found>(limit: number, look: () => Promise<Found>): Promise<Found | undefined> {
  for (const deadline = Date.now() + limit; Date.now() < deadline;) {
    const found = await look().catch(() => undefined)
    if (found) return found
    await pause(100)
  }
}
