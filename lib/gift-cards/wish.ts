// The card that a customer asks for, from the form to the moment that it is paid.
import { z } from 'zod'
import { db, type Tx } from '@/lib/plumbing/db'
import { addDays, addMonths } from '@/lib/plumbing/days'
import type { Treatment } from '@/lib/plumbing/db/types'
import { day, email, id, kronor, optionalLine, optionalText, orBlank } from '@/lib/plumbing/forms/fields'
import { formatPrice, share } from '@/lib/plumbing/money'
import { Refusal } from '@/lib/plumbing/refusal'
import { today } from '@/lib/plumbing/time'
import type { PricedLine } from '@/lib/pricing/price-cart'
import { closedReason } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'
import { getSettings } from '@/lib/settings/store'
import { LEAST_VALUE_ORE, MAX_GREETING, MAX_NAME, MOST_DAYS_AHEAD, MOST_VALUE_ORE } from './limits'

export const wishForm = z.object({
  amount: orBlank(kronor, null),
  treatmentId: orBlank(id, null),
  receiverName: optionalLine(MAX_NAME),
  senderName: optionalLine(MAX_NAME),
  greeting: optionalText(MAX_GREETING),
  to: z.enum(['buyer', 'receiver']),
  receiverEmail: orBlank(email, ''),
  when: z.enum(['now', 'later']),
  sendOn: orBlank(day, ''),
})

export type TypedWish = z.input<typeof wishForm>
export type Wish = z.output<typeof wishForm>

/** The rate that a new single-purpose card is tied to. Null while she issues multi-purpose cards. */
export function rateOfNewCards({ giftCards, company }: Settings): number | null {
  if (giftCards.vatKind !== 'single') return null
  return company.vatExempt ? 0 : 25
}

async function worthOf(tx: Tx, { amount, treatmentId }: Wish): Promise<{ valueOre: number; treatment: string }> {
  if (treatmentId) {
    const found = await tx.treatment.findUnique({ where: { id: treatmentId } })
    if (found && canBeGiven(found)) return { valueOre: found.priceOre, treatment: found.name }
    throw new Refusal('Behandlingen går inte att ge bort längre. Välj en annan, eller ett belopp.', 'treatmentId')
  }
  if (amount === null || amount < LEAST_VALUE_ORE || amount > MOST_VALUE_ORE) {
    const range = `${formatPrice(LEAST_VALUE_ORE)} till ${formatPrice(MOST_VALUE_ORE)}`
    throw new Refusal(`Välj ett belopp från ${range}.`, 'amount')
  }
  return { valueOre: amount, treatment: '' }
}

/** A card for a treatment must cover it, which the lowest of several prices may not. */
export const canBeGiven = ({ priceOre, priceIsFrom }: Treatment): boolean =>
  !priceIsFrom && priceOre >= LEAST_VALUE_ORE && priceOre <= MOST_VALUE_ORE

function dayOfSending({ when, sendOn }: Wish): string {
  if (when === 'now') return today()
  if (sendOn >= today() && sendOn <= addDays(today(), MOST_DAYS_AHEAD)) return sendOn
  throw new Refusal('Välj en dag från i dag till ett år fram.', 'sendOn')
}

/** The card that a wish gives today. Its time runs from the day that it is mailed. An empty `email` is the buyer's. */
export async function draftCard(tx: Tx, wish: Wish, settings: Settings) {
  const closed = settings.giftCards.enabled ? closedReason(settings) : 'Vi säljer inte presentkort här just nu.'
  if (closed) throw new Refusal(closed)
  const { receiverName, senderName, greeting, to, receiverEmail } = wish
  const worth = await worthOf(tx, wish)
  if (to === 'receiver' && !receiverEmail) throw new Refusal('Skriv mottagarens e-postadress.', 'receiverEmail')
  const sendOn = dayOfSending(wish)
  return {
    ...worth,
    receiverName,
    senderName,
    greeting,
    email: to === 'receiver' ? receiverEmail : '',
    sendOn,
    lastDay: addMonths(sendOn, settings.giftCards.months),
    vatRate: rateOfNewCards(settings),
  }
}

export type CardDraft = Awaited<ReturnType<typeof draftCard>>

export const previewCard = async (wish: Wish): Promise<CardDraft> => draftCard(db(), wish, await getSettings())

export function cardLine({ valueOre, treatment, vatRate }: CardDraft): PricedLine {
  const rate = vatRate ?? 0
  return {
    kind: 'card',
    variantId: null,
    name: 'Presentkort',
    size: treatment,
    quantity: 1,
    unitPriceOre: valueOre,
    amountOre: valueOre,
    vatRate: rate,
    vatOre: share(valueOre, rate, 100 + rate),
  }
}
