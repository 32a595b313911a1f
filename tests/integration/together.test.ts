// Features that were built apart, used at once. The amounts are worked out from the rules in docs/money.md.
import { beforeEach, expect, test } from 'vitest'
import { redeemLoginCode, requestLoginCode } from '@/lib/auth/code-login'
import { requestConfirmationCode } from '@/lib/auth/confirmation'
import { userOfLogin } from '@/lib/auth/logins'
import { entriesOf, thisMonth } from '@/lib/books/month'
import { sieFile } from '@/lib/books/sie'
import { owedOnCards } from '@/lib/gift-cards/list'
import { db } from '@/lib/plumbing/db'
import { eraseAccount } from '@/lib/privacy/own-data'
import { getSettings } from '@/lib/settings/store'
import { sandboxState } from '@/sandbox/client'
import { aBoughtCard, aPaidOrderWith, balancesOf, sellCards } from '../support/cards'
import { lastCodeTo } from '../support/codes'
import { correct, NEW_ADDRESS } from '../support/corrections'
import { aCampaign } from '../support/forms'
import { cardMismatches, daySumMismatches, stockMismatches } from '../support/invariants'
import { refund, setStatus, units } from '../support/orders'
import { aSize, mailsTo, plain, stockOf, times } from '../support/shop'
import { readSie } from '../support/sie-reader'

beforeEach(() => sellCards())

async function accountsInSie() {
  const { vouchers } = readSie(sieFile(await entriesOf(thisMonth()), await getSettings()))
  const sums = {}
  for (const [account, ore] of vouchers.flatMap(({ postings }) => postings)) sums[account] = (sums[account] ?? 0) + ore
  return sums
}

test('a card and a code on a campaign price, partly refunded after the address is changed', async () => {
  const { card } = await aBoughtCard({ amount: 300 })
  const jar = await aSize({ priceOre: 500_00 })
  await aCampaign({ percent: 20, productIds: [jar.productId] })
  const discount = await db().discountCode.create({ data: { code: 'TIO', kind: 'percent', value: 10 } })
  const order = await aPaidOrderWith([card], [times(2, { ...jar, priceOre: 400_00 })], { delivery: 'post', discount })
  expect(order.totalOre).toBe(720_00 + 59_00)

  await correct(order, { address: NEW_ADDRESS })
  await refund(order, { lines: units(order, 1), restock: true })
  await setStatus(order, 'shipped')

  const atStripe = Object.values((await sandboxState()).refunds).map(({ amount }) => amount)
  expect([await balancesOf(card), atStripe, (await stockOf(jar)).onHand]).toEqual([[300_00], [60_00], 4])
  expect(plain((await mailsTo(order.email)).at(-1).text)).toMatch(/Provvägen 3/)
  expect(await accountsInSie()).toEqual({
    1686: 300_00 + 479_00 - 60_00,
    2421: -300_00,
    3001: -288_00,
    3520: -47_20,
    2611: -83_80,
  })
  expect([await cardMismatches(), await stockMismatches(), await daySumMismatches()]).toEqual([[], [], []])
})

test('a customer who logs in by code and erases her account can still spend her card', async () => {
  const email = 'kim@example.com'
  const requestId = await requestLoginCode(email, { address: '192.0.2.1' })
  const kim = await userOfLogin((await redeemLoginCode(requestId, await lastCodeTo(email))).loginId)
  const { card } = await aBoughtCard({ amount: 500 }, kim)

  await requestConfirmationCode(kim)
  await eraseAccount(kim, await lastCodeTo(email))
  expect(await owedOnCards()).toEqual({ cards: 1, amountOre: 500_00 })

  await aPaidOrderWith([card], [await aSize({ priceOre: 200_00 })])
  expect(await balancesOf(card)).toEqual([300_00])
})
