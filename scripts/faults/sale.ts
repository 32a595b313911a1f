import type { Browser } from '@playwright/test'
import { db } from '@/lib/plumbing/db'
import { MINUTE, SECOND } from '@/lib/plumbing/time'
import { step } from '../support/command'
import type { Postgres } from '../support/postgres'
import type { Crowd, Habit } from './crowd'
import { awaitingStripe, midConfirmation, stalledAtStripe } from './in-flight'
import type { Instances } from './instances'
import { checkAnswersDuringHang, checkApologies, checkCachedPages, fillCaches, pagesAreBack } from './outage'
import { claim } from './report'
import { misbehave } from './sandbox-faults'
import type { Shop } from './stock-up'
import { waitFor } from './wait-for'

type Scene = { shop: Shop; crowd: Crowd; instances: Instances; postgres: Postgres; browser: Browser }

const times = (count: number, habit: Habit): Habit[] => Array<Habit>(count).fill(habit)
const MIXED = [
  ...times(6, 'pays'),
  ...times(2, 'pays and closes the tab'),
  ...times(3, 'turns back'),
  'walks away' as const,
]

async function killWhileHolding({ crowd, instances }: Scene): Promise<void> {
  step('Everyone presses the pay button, and an instance is killed while it waits for Stripe')
  await misbehave('deliver')
  const rush = crowd.rush()
  const victim = await stalledAtStripe(instances)
  await victim.kill()
  const orphans = await awaitingStripe(victim)
  await Promise.all([rush, victim.start()])
  const { unanswered } = crowd.counts
  claim('kill -9 hit checkouts', orphans * unanswered > 0, `${orphans} holds orphaned, ${unanswered} requests cut off`)
  await crowd.rush()
}

async function killWhileConfirming({ crowd, instances }: Scene): Promise<void> {
  step('Webhooks repeat, and an instance is killed while it confirms a payment')
  await misbehave('repeat')
  let restarting: Promise<void> | undefined
  await midConfirmation(
    instances,
    () => Promise.all([crowd.act(MIXED), crowd.rush()]),
    async (victim) => {
      await victim.kill()
      restarting = victim.start()
      claim('kill -9 hit a confirmation', true, `instance ${victim.name} had taken an order number and not committed`)
    },
  )
  await restarting
}

async function withholdWebhooks({ crowd }: Scene): Promise<void> {
  step('Webhooks are withheld')
  await misbehave('withhold')
  const [unheard] = await Promise.all([crowd.act(times(4, 'pays and closes the tab')), crowd.act(MIXED), crowd.rush()])
  const count = await db().order.count({ where: { id: { in: unheard }, checkoutState: 'open' } })
  claim('Payments were made that the shop never heard of', count > 0, String(count))
}

async function crashDatabase({ shop, crowd, instances, postgres, browser }: Scene): Promise<void> {
  step('The database crashes while a payment is being confirmed')
  await misbehave('repeat')
  await fillCaches(shop, instances)
  // A hold is given back, so the pages in the cache are out of date when the database goes: the harder case.
  await crowd.act(times(3, 'turns back'))
  await midConfirmation(
    instances,
    () => Promise.all([crowd.act(times(6, 'pays')), crowd.rush()]),
    async ({ name }) => {
      await postgres.crash()
      claim('The crash hit a confirmation', true, `instance ${name} had taken an order number and not committed`)
      await checkCachedPages('the moment the database is gone', shop, instances)
    },
  )
  const paidMeanwhile = (await crowd.act(times(3, 'pays'))).length
  claim('Customers paid while it was down', paidMeanwhile > 0, String(paidMeanwhile))
  await checkApologies(browser, shop, instances, crowd)
  await checkCachedPages('while it stays down', shop, instances)

  await postgres.start()
  const began = Date.now()
  const back = await waitFor(MINUTE, () => pagesAreBack(shop, instances))
  claim('Both instances recover by themselves', Boolean(back), `after ${((Date.now() - began) / SECOND).toFixed(1)} s`)
}

async function hangDatabase({ shop, instances, postgres }: Scene): Promise<void> {
  step('The database hangs, with its connections open')
  await fillCaches(shop, instances)
  await postgres.hang(() => checkAnswersDuringHang(shop, instances))
  const back = await waitFor(MINUTE, () => pagesAreBack(shop, instances))
  claim('Both instances go on afterwards', Boolean(back), 'with no restart')
}

/** The sale, with one kind of bad luck after another on top of a sandbox that fails throughout. */
export async function sellUnderFaults(scene: Scene): Promise<void> {
  const rounds = [killWhileHolding, killWhileConfirming, withholdWebhooks, crashDatabase, hangDatabase]
  for (const round of rounds) await round(scene)
}
