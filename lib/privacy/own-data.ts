import { ownRoutines } from '@/lib/advice/routines/own-routines'
import { confirmIdentity, lockAccount } from '@/lib/auth/confirmation'
import type { Viewer } from '@/lib/auth/current-user'
import { pendingEmail } from '@/lib/auth/email-change'
import { removeCodes } from '@/lib/auth/mailed-codes'
import { endMailedLinks } from '@/lib/auth/mailed-links'
import { endCheckout } from '@/lib/checkout/end'
import { UNDECIDED } from '@/lib/checkout/stage'
import { leftAt } from '@/lib/contact/former-subscribers'
import { removeSubscription } from '@/lib/contact/newsletter'
import { CUSTOMER_GONE } from '@/lib/customers/names'
import { cardsBoughtBy } from '@/lib/gift-cards/list'
import { removeStockAlerts } from '@/lib/inventory/alerts'
import { isLive } from '@/lib/orders/balance'
import { addressLines, statusLabel } from '@/lib/orders/labels'
import { ownOrders } from '@/lib/orders/own-orders'
import { db, editTransaction, type EditTx } from '@/lib/plumbing/db'
import { lockOrdersOf } from '@/lib/plumbing/db/lock-orders'
import { decimalKronor } from '@/lib/plumbing/money'
import { Refusal } from '@/lib/plumbing/refusal'
import { forgetCardsOf } from './card-greetings'
import { readOrderChanges } from './order-changes'
import { DEALT_WITH } from './order-messages'

/**
 * What the shop holds about an account, with Swedish keys. Contact messages are left out: anyone can write one in
 * her name, and an account's address need not be proved, so they could be someone else's.
 */
export async function ownData({ id }: { id: number }) {
  const user = await db().user.findUnique({ where: { id }, include: { note: true } })
  if (!user) throw new Refusal(CUSTOMER_GONE)
  const { email, emailProvedAt, firstName, lastName, phone, passwordHash, note } = user
  const reviews = await db().productReview.findMany({ where: { userId: id }, include: { product: true } })
  const withdrawals = await db().withdrawal.findMany({ where: { order: { userId: id } } })
  const subscriber = await db().subscriber.findUnique({
    where: { email },
    include: { mails: { where: { sentAt: { not: null } }, orderBy: { sentAt: 'asc' } } },
  })
  const alerts = await db().stockAlert.findMany({
    where: { email },
    include: { variant: { include: { product: { select: { name: true } } } } },
  })
  const changesOf = await readOrderChanges(id)
  return {
    konto: {
      förnamn: firstName,
      efternamn: lastName,
      epost: email,
      epostBekräftad: emailProvedAt,
      harLösenord: passwordHash !== null,
      obekräftadEpost: await pendingEmail(id),
      telefon: phone,
    },
    nyhetsbrev: subscriber && {
      samtycke: subscriber.consentText,
      anmäld: subscriber.consentedAt,
      bekräftad: subscriber.confirmedAt,
      källa: subscriber.source || null,
      senasteBrev: subscriber.mails.map((mail) => ({ ämne: mail.subject, skickat: mail.sentAt })),
    },
    nyhetsbrevAvslutat: await leftAt(email),
    bevakningar: alerts.map(({ variant, createdAt }) => ({
      vara: variant.product.name,
      storlek: variant.size,
      datum: createdAt,
    })),
    ordrar: (await ownOrders(id)).map((order) => ({
      nummer: order.number,
      betald: order.paidAt,
      status: statusLabel(order),
      epost: order.email,
      telefon: order.phone,
      adress: addressLines(order),
      leveranssätt: order.wayName ? { namn: order.wayName, transportör: order.wayCarrier, tid: order.wayTime } : null,
      ...changesOf(order),
      meddelande: order.message,
      nyhetsbrev: order.newsletterConsent ? { samtycke: order.newsletterConsent, anmäld: order.createdAt } : null,
      rader: order.lines.map((line) => ({
        vara: line.name,
        storlek: line.size,
        antal: line.quantity,
        kronor: decimalKronor(line.amountOre),
      })),
      återbetalningar: order.refunds
        .filter(isLive)
        .map((refund) => ({ datum: refund.bookedAt, kronor: decimalKronor(refund.amountOre) })),
    })),
    presentkort: (await cardsBoughtBy(id)).map((card) => ({
      köpt: card.issuedAt,
      kronor: decimalKronor(card.valueOre),
      behandling: card.treatment,
      till: card.receiverName,
      från: card.senderName,
      hälsning: card.greeting,
      epost: card.email,
      sistaDag: card.lastDay,
    })),
    salongensAnteckning: note?.text ?? '',
    rutiner: (await ownRoutines(id)).map((routine) => ({
      namn: routine.title,
      datum: routine.createdAt,
      hälsning: routine.note,
      steg: routine.steps.map((step) => ({
        tid: step.time === 'morning' ? 'morgon' : 'kväll',
        produkt: step.product,
        råd: step.note,
      })),
    })),
    ångradeKöp: withdrawals.map((notice) => ({
      order: notice.orderReference,
      datum: notice.createdAt,
      meddelande: notice.message,
    })),
    omdömen: reviews.map((review) => ({
      produkt: review.product.name,
      betyg: review.rating,
      text: review.text,
      datum: review.createdAt,
    })),
  }
}

async function endOpenCheckouts(userId: number): Promise<void> {
  for (const { id } of await db().order.findMany({ where: { userId, checkoutState: 'open' } })) {
    await endCheckout(id).catch(async (error: unknown) => {
      // A second tap may have erased it meanwhile.
      if (await db().order.count({ where: { id } })) throw error
    })
  }
}

const personalRoutines = (userId: number) => ({ userId, published: false })

async function lockHerOrders(tx: EditTx, userId: number): Promise<void> {
  await lockOrdersOf(tx, 'userId', userId)
  for (const { id } of await tx.routine.findMany({ where: personalRoutines(userId) }))
    await lockOrdersOf(tx, 'routineId', id)
}

/**
 * Removes login, profile, note, personal routines, newsletter entry, alerts and authorship. Receipts stay for as long as
 * the books must.
 */
async function erase(tx: EditTx, user: { id: number; email: string }): Promise<void> {
  await tx.order.deleteMany({ where: { userId: user.id, checkoutState: 'released', NOT: UNDECIDED } })
  await tx.order.updateMany({ where: { userId: user.id }, data: { newsletterConsent: '' } })
  await tx.order.updateMany({ where: { userId: user.id, ...DEALT_WITH }, data: { message: '' } })
  await forgetCardsOf(tx, user.id)
  await endMailedLinks(tx, user.id)
  await removeCodes(tx, user.email)
  await removeSubscription(tx, { email: user.email })
  await removeStockAlerts(tx, user.email)
  await tx.routine.deleteMany({ where: personalRoutines(user.id) })
  await tx.user.delete({ where: { id: user.id } })
}

const ADMIN_STAYS = 'Ett adminkonto kan inte raderas här.'

export async function eraseAccount(user: Viewer, secret: string): Promise<void> {
  if (user.role === 'admin') throw new Refusal(ADMIN_STAYS)
  const code = await confirmIdentity(user, secret)
  await endOpenCheckouts(user.id)
  await editTransaction(async (tx) => {
    await lockHerOrders(tx, user.id)
    await lockAccount(tx, user, code)
    await erase(tx, user)
  })
}

/** The same, done by the owner for a customer who has asked her. Safe to repeat. */
export async function eraseCustomer(id: number): Promise<void> {
  if (await db().user.count({ where: { id, role: 'admin' } })) throw new Refusal(ADMIN_STAYS)
  await endOpenCheckouts(id)
  await editTransaction(async (tx) => {
    await lockHerOrders(tx, id)
    await tx.$executeRaw`SELECT FROM "User" WHERE id = ${id} FOR NO KEY UPDATE`
    const user = await tx.user.findUnique({ where: { id } })
    if (user) await erase(tx, user)
  })
}
