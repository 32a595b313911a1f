import { expireOutdatedPages } from '@/lib/cache/pages'
import { startAndEndCampaigns } from '@/lib/campaigns/prices'
import { endOverdueCheckouts } from '@/lib/checkout/end'
import { rereadOutdatedLists } from '@/lib/ingredients/contents'
import { log } from '@/lib/log'
import { deliverMail } from '@/lib/mail/deliver'
import { removeUnusedPictures } from '@/lib/media/clean-up'
import { purgeOldData } from '@/lib/privacy/purge'
import { finishRefunds } from '@/lib/refunds/request'
import { sendStockAlerts } from '@/lib/stock/alerts'
import { fetchImportedPictures } from '@/lib/transfer/pictures'

const STEPS: Record<string, () => Promise<unknown>> = {
  checkouts: async () => {
    const unanswered = await endOverdueCheckouts()
    if (unanswered > 0) throw new Error(`Stripe gave no answer about ${unanswered} checkouts`)
  },
  refunds: finishRefunds,
  campaigns: startAndEndCampaigns,
  ingredients: rereadOutdatedLists,
  pages: expireOutdatedPages,
  stockAlerts: sendStockAlerts,
  mail: deliverMail,
  purge: purgeOldData,
  unusedPictures: removeUnusedPictures,
  importedPictures: () => fetchImportedPictures(),
}

/** Finishes whatever a request left undone. Safe to run twice at once. Gives the names of the steps that failed. */
export async function runMaintenance(): Promise<string[]> {
  const failed: string[] = []
  for (const [step, run] of Object.entries(STEPS)) {
    await run().catch((error: unknown) => {
      failed.push(step)
      log.error('maintenance.step_failed', error, { step })
    })
  }
  return failed
}
