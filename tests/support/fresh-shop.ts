// Before each integration test: an empty shop, and a sandbox that sends its events only when the test says so.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from 'vitest'
import { receiveStripeEvent } from '@/lib/checkout/webhook'
import { db } from '@/lib/db'
import { emptyAllTables } from '@/lib/db/tables'
import { writeSettings } from '@/lib/settings/store'
import { tellSandbox } from '@/sandbox/client'
import { stockMismatches } from './invariants'

const webhook = createServer(async (request, response) => {
  const status = await receiveStripeEvent(await buffer(request), request.headers['stripe-signature'])
  response.writeHead(status, { connection: 'close' }).end()
})

beforeAll(() => once(webhook.listen(new URL(process.env.SITE_URL).port, '127.0.0.1'), 'listening'))
afterAll(() => once(webhook.close(), 'close'))

export async function resetShop() {
  await emptyAllTables()
  await tellSandbox('reset')
  await tellSandbox('behave', { webhooks: 'withhold' })
  await writeSettings(db(), 'company', { name: 'Provsalongen', legalName: 'Prov AB', orgNumber: '555555-5555' })
  await writeSettings(db(), 'contact', {
    street: 'Provgatan 1',
    postalCode: '753 20',
    city: 'Uppsala',
    email: 'salongen@example.com',
  })
}

beforeEach(resetShop)

afterEach(async () => {
  vi.useRealTimers()
  expect(await stockMismatches()).toEqual([])
})
