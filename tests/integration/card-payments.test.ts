import { beforeEach, describe, expect, test } from 'vitest'
import { acceptPayment } from '@/lib/checkout/accept-payment'
import { confirmPayment } from '@/lib/checkout/confirm'
import { endOverdueCheckouts } from '@/lib/checkout/end'
import { giveUpCheckout } from '@/lib/checkout/unfinished'
import { blockCard } from '@/lib/gift-cards/blocking'
import { drawFromCard, undoAtCounter } from '@/lib/gift-cards/counter'
import { expireCards } from '@/lib/gift-cards/expiry'
import { offerCard } from '@/lib/gift-cards/paying'
import { retryRefund } from '@/lib/orders/refunds/failures'
import { requestRefund } from '@/lib/orders/refunds/request'
import { clearTestOrders } from '@/lib/orders/test-orders'
import { addDays } from '@/lib/plumbing/days'
import { db } from '@/lib/plumbing/db'
import { today } from '@/lib/plumbing/time'
import { sandboxState, tellSandbox } from '@/sandbox/client'
import {
  aBoughtCard,
  aCounterCard,
  aPaidOrderWith,
  balancesOf,
  booked,
  cardNow,
  checkOutWith,
  sellCards,
  setLastDay,
  tenderOf,
} from '../support/cards'
import { cardMismatches } from '../support/invariants'
import { balanceNow, changeAtStripe, refund, refundForm, refundInDashboard, units } from '../support/orders'
import { LIVE_KEY, restartWith, TEST_KEY } from '../support/settings'
import {
  aCustomer,
  aSize,
  checkOut,
  deliverEvents,
  failing,
  mailsTo,
  orderOf,
  passHoldEnd,
  payAtStripe,
  plain,
  recover,
  stockOf,
  unique,
} from '../support/shop'

beforeEach(() => sellCards())

const chargedAtStripe = async ({ payments }) => (await sandboxState()).sessions[payments[0].sessionId].amount_total
const refundedAtStripe = async () => Object.values((await sandboxState()).refunds).map(({ amount }) => amount)
const anyAmount = (anyAmountOre) => ({ everything: false, anyAmountOre, reason: 'Ursäkta' })

test('of two cards, the one that expires first is emptied', async () => {
  const [later, sooner] = [await aCounterCard(200_00, { days: 20 }), await aCounterCard(200_00, { days: 10 })]
  const order = await aPaidOrderWith([later, sooner, later], [await aSize({ priceOre: 300_00 })])
  expect(await balancesOf(later, sooner)).toEqual([100_00, 0])
  expect([order.checkoutState, await chargedAtStripe(order)]).toEqual(['paid', 0])
  expect(plain((await mailsTo(order.email))[0].text)).toContain(`Presentkort …${sooner.code.slice(-4)}: 200,00 kr`)
})

test.each([
  ['a part of the goods', 50_00, 0, 99_00],
  ['the goods and some of the shipping', 110_00, 0, 39_00],
  ['all but 1 kr, so that 3 kr is left for Stripe', 148_00, 2_00, 3_00],
  ['everything', 200_00, 51_00, 0],
])('beside a discount code, a card pays %s', async (_, valueOre, leftOre, chargedOre) => {
  const card = await aCounterCard(valueOre)
  const discount = await db().discountCode.create({ data: { code: 'X'.repeat(40), kind: 'percent', value: 10 } })
  const order = await aPaidOrderWith([card], [await aSize({ priceOre: 100_00 })], { delivery: 'post', discount })
  expect([order.totalOre, order.checkoutState, order.city !== '']).toEqual([149_00, 'paid', true])
  expect([await chargedAtStripe(order), ...(await balancesOf(card))]).toEqual([chargedOre, leftOre])
})

test('race: ten customers and the owner get no more than the card has, and the others read that it is in use', async () => {
  const [card, jar] = [await aCounterCard(500_00), await aSize({ priceOre: 500_00, stock: 10 })]
  const customers = await Promise.all(Array.from({ length: 10 }, () => aCustomer()))
  const cards = await tenderOf(customers[0], [jar], [card])
  const presses = customers.map((customer) => checkOut(customer, [jar], { cards }))
  const draw = Promise.any(presses).then(() => drawFromCard({ id: card.id, amountOre: 500_00, submission: unique() }))
  const refusals = (await Promise.allSettled([...presses, draw])).flatMap(({ reason }) => reason?.message ?? [])
  expect(refusals).toHaveLength(10)
  expect(refusals.filter((text) => !plain(text).includes('500,00 kr används just nu'))).toEqual([])
  expect(await cardNow(card)).toMatchObject({ balanceOre: 500_00, heldOre: 500_00 })
  expect(await stockOf(jar)).toEqual({ onHand: 10, held: 1 })
})

test('race: checkouts and draws that all begin at once never overdraw a card', async () => {
  const [card, jar] = [await aCounterCard(500_00), await aSize({ priceOre: 100_00, stock: 10 })]
  const customers = await Promise.all(Array.from({ length: 5 }, () => aCustomer()))
  const cards = await tenderOf(customers[0], [jar], [card])
  const tries = await Promise.allSettled(
    customers.flatMap((customer) => [
      checkOut(customer, [jar], { cards }),
      drawFromCard({ id: card.id, amountOre: 100_00, submission: unique() }),
    ]),
  )
  expect(
    tries
      .map(({ reason }) => reason?.constructor.name ?? 'done')
      .sort()
      .join(),
  ).toBe([...Array(5).fill('Refusal'), ...Array(5).fill('done')].join())
  const { balanceOre, heldOre } = await cardNow(card)
  expect(balanceOre).toBe(heldOre)
})

test('the database refuses an overdraft, a set balance and a changed ledger', async () => {
  const { id: cardId } = await aCounterCard(100_00)
  const movement = { cardId, reason: 'usedAtCounter', changeOre: -100_01, vatOre: 0, day: today() }
  await expect(db().cardMovement.create({ data: movement })).rejects.toThrow('never_overdrawn')
  await expect(db().giftCard.updateMany({ data: { balanceOre: 1 } })).rejects.toThrow('balance_follows_the_ledger')
  await expect(db().cardMovement.updateMany({ data: { changeOre: 1 } })).rejects.toThrow('rows_do_not_change')
  await expect(db().cardMovement.deleteMany()).rejects.toThrow('rows_stay')
})

describe('a hold', () => {
  let card, jar
  beforeEach(async () => {
    ;[card, jar] = [await aCounterCard(200_00), await aSize({ priceOre: 500_00 })]
  })

  test('does not count against her own next press, and ends with its checkout', async () => {
    const customer = await aCustomer()
    await checkOutWith([card], [jar], { customer })
    expect(await offerCard(card.code, customer.id)).toMatchObject({ availableOre: 200_00, note: null })
    await checkOutWith([card], [jar], { customer })
    expect((await cardNow(card)).heldOre).toBe(200_00)
    await passHoldEnd()
    await endOverdueCheckouts()
    expect(await cardNow(card)).toMatchObject({ balanceOre: 200_00, heldOre: 0 })
  })

  test('ends when she takes the card away, and when Stripe makes no page', async () => {
    const customer = await aCustomer()
    await checkOutWith([card], [jar], { customer })
    expect(await chargedAtStripe(await orderOf(await checkOut(customer, [jar])))).toBe(500_00)
    await failing('POST /v1/checkout/sessions')
    await expect(checkOutWith([card], [jar])).rejects.toThrow()
    expect((await cardNow(card)).heldOre).toBe(0)
  })

  test('is honoured although the card is blocked and expires meanwhile', async () => {
    const checkout = await checkOutWith([card], [jar])
    expect(await blockCard(card.id, true)).toBe(200_00)
    await setLastDay(card, -1)
    await expireCards()
    await payAtStripe(checkout)
    expect((await confirmPayment(checkout.sessionId)).checkoutState).toBe('paid')
    expect(await booked({ kind: 'cardExpiry' })).toEqual({})
  })

  test('keeps the owner from undoing the sale of the card', async () => {
    await checkOutWith([card], [jar])
    const sale = await db().cardMovement.findFirstOrThrow({ where: { cardId: card.id } })
    await expect(undoAtCounter(sale.id)).rejects.toThrow('Spärra det i stället')
  })

  test('is not taken for more than her page showed', async () => {
    const customer = await aCustomer()
    const cards = { codes: [card.code], shownDueOre: 400_00 }
    await expect(checkOut(customer, [jar], { cards })).rejects.toThrow('Kvar att betala är nu 300,00')
  })

  test.each(['untouched', 'drawn on', 'blocked'])(
    'that the owner has freed is taken again for late money only if it is there (%s)',
    async (state) => {
      const isThere = state === 'untouched'
      const checkout = await checkOutWith([card], [jar])
      await tellSandbox('behave', {
        faults: ['GET /v1', 'POST /v1'].map((route) => ({ route, kind: 'fail', status: 401 })),
      })
      expect(await giveUpCheckout(checkout.orderId)).toBe('undecided')
      await recover()
      if (state === 'drawn on') await drawFromCard({ id: card.id, amountOre: 1_00, submission: unique() })
      if (state === 'blocked') await blockCard(card.id, true)
      await payAtStripe(checkout)
      expect(await confirmPayment(checkout.sessionId)).toMatchObject({ checkoutState: 'flagged', flag: 'late' })
      if (isThere) await acceptPayment(checkout.orderId)
      else {
        await expect(acceptPayment(checkout.orderId)).rejects.toThrow('räcker inte längre')
        await refund({ id: checkout.orderId })
      }
      expect([await balancesOf(card), await refundedAtStripe()]).toEqual(
        isThere ? [[0], []] : [[state === 'blocked' ? 200_00 : 199_00], [300_00]],
      )
      expect(await cardMismatches()).toEqual([])
    },
  )
})

describe.each(['single', 'multi'])('a refund of what a %s-purpose card and Stripe paid', (vatKind) => {
  let card, order
  beforeEach(async () => {
    await sellCards(vatKind)
    ;({ card } = await aBoughtCard({ amount: 200 }))
    order = await aPaidOrderWith([card], [await aSize({ priceOre: 500_00 })])
  })

  test('gives each back no more than it paid, and the books net to zero', async () => {
    expect(await refund(order, anyAmount(100_00))).toMatchObject({ toCardsOre: 100_00, isToCard: true })
    expect(await cardNow(card)).toMatchObject({ vatOre: vatKind === 'single' ? 20_00 : 0, lastDay: card.lastDay })
    const form = await refundForm(order, { restock: true })
    await Promise.all([requestRefund(form), requestRefund(form)])
    expect([await balancesOf(card), await refundedAtStripe()]).toEqual([[200_00], [300_00]])
    expect(await booked({ orderId: order.id })).toEqual({})
    expect(await orderOf(order)).toMatchObject({ status: 'cancelled', needsOwner: false })
    expect(
      (await mailsTo(order.email)).filter(({ text }) => text.includes('presentkortet som slutar på')),
    ).toHaveLength(2)
  })

  test("leaves only Stripe's part owed when that fails", async () => {
    const made = await refund(order, { restock: true })
    await changeAtStripe(made.reference, 'failed')
    expect(await balanceNow(order)).toMatchObject({ refundedOre: 200_00, failedOre: 300_00, refundableOre: 0 })
    await retryRefund(made.id)
    expect([await balancesOf(card), await booked({ orderId: order.id })]).toEqual([[200_00], {}])
  })
})

test('a single-purpose card pays only for its rate, and gets back only that', async () => {
  const card = await aCounterCard(500_00, { vatKind: 'single' })
  const lines = [await aSize({ priceOre: 100_00 }), await aSize({ priceOre: 80_00, vatRate: 12 })]
  const order = await aPaidOrderWith([card], lines)
  expect([await chargedAtStripe(order), await balancesOf(card)]).toEqual([80_00, [400_00]])
  await refund(order, { lines: units(order, 1, 1) })
  expect([await refundedAtStripe(), await balancesOf(card)]).toEqual([[80_00], [400_00]])
})

test('a refund to a card that has expired can be used, and revives nothing else', async () => {
  const card = await aCounterCard(500_00)
  const order = await aPaidOrderWith([card], [await aSize({ priceOre: 100_00 })])
  await setLastDay(card, -1)
  await refund(order)
  expect(await cardNow(card)).toMatchObject({ balanceOre: 100_00, lastDay: addDays(today(), 90) })
})

test("after a lost dispute, the card's part can still go back", async () => {
  const card = await aCounterCard(200_00)
  const order = await aPaidOrderWith([card], [await aSize({ priceOre: 500_00 })])
  await deliverEvents((await tellSandbox('dispute', { id: order.payments[0].reference, status: 'lost' })).id)
  expect((await balanceNow(order)).refundableOre).toBe(200_00)
  await refund(order)
  expect([await balancesOf(card), await refundedAtStripe()]).toEqual([[200_00], []])
})

describe("a refund of a card's own order, after 200 of 500 kr is spent,", () => {
  let card, order
  beforeEach(async () => {
    await sellCards('single')
    ;({ card, order } = await aBoughtCard({ amount: 500 }))
    await aPaidOrderWith([card], [await aSize({ priceOre: 200_00 })])
  })

  test('is at most 300 kr, which leaves the card', async () => {
    const why = await refund(order, anyAmount(300_01)).catch(({ message }) => plain(message))
    expect(why).toMatch(/^200,00 kr av presentkortet är använt.*högst 300,00 kr/)
    expect((await refund(order)).amountOre).toBe(300_00)
    expect(await balancesOf(card)).toEqual([0])
    expect(await booked()).toEqual({ receivable: 200_00, sales25: -160_00, vat25: -40_00 })
  })

  test('cannot be spent while it waits or has failed', async () => {
    const made = await refund(order)
    await changeAtStripe(made.reference, 'failed')
    expect(await cardNow(card)).toMatchObject({ balanceOre: 300_00, heldOre: 300_00 })
    await retryRefund(made.id)
    expect(await cardNow(card)).toMatchObject({ balanceOre: 0, heldOre: 0 })
    expect((await booked()).giftCards).toBeUndefined()
  })

  test('empties the card and tells the owner of the rest, if she makes all of it in the Dashboard', async () => {
    await refundInDashboard(order, 500_00)
    expect([await balancesOf(card), (await booked()).giftCards]).toEqual([[0], undefined])
    expect(plain((await mailsTo('salongen@example.com')).at(-1).text)).toContain(
      '200,00 kr mer än det fanns på presentkortet',
    )
  })

  test('that the bank forces blocks the card', async () => {
    await deliverEvents(
      (await tellSandbox('dispute', { id: order.payments[0].reference, status: 'needs_response' })).id,
    )
    expect((await offerCard(card.code, 1)).note).toBe('Presentkortet är spärrat.')
  })
})

test('a test card works only in test mode, where a real one does not, and is cleared with the test orders', async () => {
  const [real, jar] = [await aCounterCard(200_00), await aSize({ priceOre: 100_00 })]
  restartWith(TEST_KEY)
  const { card } = await aBoughtCard({ amount: 300 })
  await refund(await aPaidOrderWith([real, card], [jar]), anyAmount(10_00))
  await checkOutWith([card], [jar])
  expect(await balancesOf(real, card)).toEqual([200_00, 210_00])
  restartWith(LIVE_KEY)
  expect(await offerCard(card.code, 1)).toMatchObject({ availableOre: 0, note: 'Det är ett testkort, utan värde.' })
  await clearTestOrders()
  expect([await db().giftCard.count(), await db().journalEntry.count()]).toEqual([1, 0])
})

test('a test card that expires is no income', async () => {
  restartWith(TEST_KEY)
  const { card } = await aBoughtCard({ amount: 200 })
  await setLastDay(card, -1)
  await expireCards()
  expect([await balancesOf(card), await booked()]).toEqual([[0], {}])
})
