import { paymentPageSubject } from '@/lib/checkout/payment-page'
import { countTestOrders } from '@/lib/orders/test-orders'
import { db } from '@/lib/plumbing/db'
import { lastObserved } from '@/lib/plumbing/services/observations'
import { countOf } from '@/lib/plumbing/text'
import { DAY, formatDateTime, formatLongDateTime, fromNow } from '@/lib/plumbing/time'
import { KEY_ADVICE, PROBLEM_TEXTS } from '@/lib/reconciliation/texts'
import { isRefused, stripe } from '@/lib/stripe/client'
import { isTestMode } from '@/lib/stripe/mode'
import { andRestart, fault, note, ok, type Finding } from './finding'

// Only the status is read, because Stripe's message quotes part of the key.
export function explainStripeError(error: unknown): Finding {
  const { statusCode } = error as { statusCode?: number }
  if (statusCode === 401) {
    return fault('Stripe refuses the key.', "Copy the secret key from Stripe's API keys into STRIPE_SECRET_KEY.", {
      text: 'Stripe godtar inte butikens nyckel.',
      mend: `Kopiera den hemliga nyckeln från Stripe till inställningen STRIPE_SECRET_KEY. ${andRestart()}`,
    })
  }
  if (statusCode === 403) {
    return note('The key may not do this.', "Let it do so, or look for yourself in Stripe's Dashboard.", {
      text: 'Butikens nyckel hos Stripe är begränsad, och får inte göra det här.',
      mend: 'Ge nyckeln den behörigheten hos Stripe, eller använd den vanliga hemliga nyckeln.',
    })
  }
  if (isRefused(error)) {
    return fault('Stripe refuses the request.', "Read why among the logs in Stripe's Dashboard.", {
      text: 'Stripe säger nej.',
      mend: 'Se till att kontot är aktiverat och att webbplatsen har en öppen adress med https. Orsaken står i loggen hos Stripe.',
    })
  }
  return fault(
    'Stripe does not answer.',
    "Check the server's network and that STRIPE_BASE_URL is blank, and try again.",
    {
      text: 'Stripe svarar inte just nu.',
      mend: 'Det brukar gå över av sig självt. Försök igen om en stund.',
    },
  )
}

export async function checkStripeKey(): Promise<Finding> {
  try {
    const account = await stripe().v1.accounts.retrieveCurrent()
    if (isTestMode()) {
      return note('The key works, but is a test key: no money moves.', 'Use the live key and its webhook to open.', {
        text: 'Butiken är i testläge. Inga pengar dras, och köpen bokförs inte.',
        mend: `Provköp med kortnumret 4242 4242 4242 4242. När du vill öppna byter du inställningen STRIPE_SECRET_KEY till nyckeln som börjar med sk_live. ${andRestart()}`,
      })
    }
    if (account.charges_enabled) {
      return ok('The key works, and the account can take payments.', {
        text: 'Kontot kan ta emot riktiga betalningar.',
      })
    }
    return fault('The account cannot take payments yet.', "Finish activating it in Stripe's Dashboard.", {
      text: 'Kontot kan inte ta emot betalningar än.',
      mend: 'Logga in hos Stripe och gör klart aktiveringen.',
    })
  } catch (error) {
    return explainStripeError(error)
  }
}

export async function checkPaymentPage(): Promise<Finding> {
  const seen = await lastObserved(paymentPageSubject())
  const remedy = 'paymentPage'
  if (!seen) {
    return note('None has been opened yet.', 'Try it at /admin/status.', {
      text: 'Betalsidan är inte provad än.',
      mend: 'Knappen öppnar en betalsida hos Stripe och stänger den igen. Inga pengar dras.',
      remedy,
    })
  }
  const when = formatDateTime(seen.at)
  if (!seen.problem)
    return ok(`Stripe opened one ${when}.`, {
      text: `Stripe öppnade en betalsida den ${formatLongDateTime(seen.at)}.`,
      remedy,
    })
  return fault(`Stripe refused to open one ${when}.`, "Read why among the logs in Stripe's Dashboard.", {
    text: `Stripe nekade att öppna en betalsida ${when}, så kunderna kan troligen inte betala.`,
    mend:
      seen.problem === 'key'
        ? 'Nyckeln är fel, eller får inte skapa betalsidor och kuponger. Byt den, och prova igen.'
        : 'Se till att kontot är aktiverat och har ett betalsätt för kronor, och prova igen. Orsaken står i loggen hos Stripe.',
    remedy,
  })
}

export async function checkTestOrders(): Promise<Finding[]> {
  const count = await countTestOrders()
  if (count === 0) return []
  // Beside real orders they keep goods from being sold, and could be packed by mistake.
  const finding = isTestMode() ? note : fault
  return [
    finding(`${count} left.`, 'Clear them at /admin/status.', {
      text: `${countOf(count, 'testorder', 'testordrar')} ligger kvar.`,
      mend: 'När du rensar försvinner de, och varorna kommer åter i lager.',
      remedy: 'testOrders',
    }),
  ]
}

/** An outage is a fault only once it has lasted a day, since nothing is lost by waiting. */
export async function checkBalanceReading(): Promise<Finding[]> {
  const problem = (await lastObserved('stripeBalance'))?.problem
  if (!problem || isTestMode()) return []
  if (problem === 'key') {
    const advice = 'Let it read the balance, its transactions and their sources.'
    return [fault('The key may not read the balance.', advice, { text: PROBLEM_TEXTS.key, mend: KEY_ADVICE })]
  }
  const isRecent = await db().balanceReading.count({ where: { readUntil: { gt: fromNow(-DAY) } } })
  const finding = isRecent ? note : fault
  return [
    finding('The balance could not be read.', 'Look for balance.failed in the log.', {
      text: PROBLEM_TEXTS.unanswered,
    }),
  ]
}
