import { encryptAppSecrets } from '@/lib/auth/second-step'
import { endOverdueCheckouts, releaseOrphanedCheckouts } from '@/lib/checkout/end'
import { expireCards } from '@/lib/gift-cards/expiry'
import { sendDueCards } from '@/lib/gift-cards/sending'
import { fetchImportedPictures } from '@/lib/import-export/pictures'
import { rereadOutdatedLists } from '@/lib/ingredients/contents'
import { sendStockAlerts } from '@/lib/inventory/alerts'
import { sendLetters } from '@/lib/letters/sending'
import { deliverMail } from '@/lib/mail/deliver'
import { updateOutdatedFlags } from '@/lib/orders/flags'
import { finishRefunds } from '@/lib/orders/refunds/send'
import { expireOutdatedPages } from '@/lib/plumbing/cache/pages'
import { removeUnusedPictures } from '@/lib/plumbing/media/clean-up'
import { observe } from '@/lib/plumbing/services/observations'
import { startAndEndCampaigns } from '@/lib/pricing/campaigns/prices'
import { purgeOldData } from '@/lib/privacy/purge'
import { updateFromStripeWhenDue } from '@/lib/reconciliation/update'
import { askServicesWhenDue } from '../doctor/status'
import { runInTurn, runSideBySide, type Steps } from './steps'

const LOCAL: Steps = {
  campaigns: startAndEndCampaigns,
  orphanedCheckouts: releaseOrphanedCheckouts,
  orderFlags: updateOutdatedFlags,
  ingredients: rereadOutdatedLists,
  pages: expireOutdatedPages,
  stockAlerts: sendStockAlerts,
  dueCards: sendDueCards,
  expiredCards: expireCards,
  purge: purgeOldData,
  appSecrets: encryptAppSecrets,
}

const OUTSIDE: Steps = {
  mail: deliverMail,
  letters: sendLetters,
  checkouts: endOverdueCheckouts,
  refunds: finishRefunds,
  stripeBalance: updateFromStripeWhenDue,
  unusedPictures: removeUnusedPictures,
  importedPictures: fetchImportedPictures,
  services: askServicesWhenDue,
}

/** What Stripe answered may have freed stock and queued mail. */
const FOLLOW_UP: Steps = {
  pages: expireOutdatedPages,
  stockAlerts: sendStockAlerts,
  mail: deliverMail,
}

/** Finishes whatever a request left undone. Safe to run twice at once. Gives the names of the steps that failed. */
export async function runMaintenance(): Promise<string[]> {
  const failed = await runInTurn(LOCAL)
  failed.push(...(await runSideBySide(OUTSIDE)))
  failed.push(...(await runInTurn(FOLLOW_UP)))
  const names = [...new Set(failed)]
  // While the database is down, each step has already said so.
  await observe('maintenance', names.join(', ') || null).catch(() => undefined)
  return names
}
