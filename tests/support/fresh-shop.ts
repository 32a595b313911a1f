// Before each integration test: an empty shop, and a sandbox that sends its events only when the test says so.
import './worker-shop'
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { daySumMismatches, stockMismatches } from './invariants'
import { resetShop } from './reset-shop'

beforeEach(resetShop)

afterEach(async () => {
  vi.useRealTimers()
  expect(await stockMismatches()).toEqual([])
  expect(await daySumMismatches()).toEqual([])
})
