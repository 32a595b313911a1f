import { expect, test } from 'vitest'
import { databaseAnswers } from '@/lib/operations/health'

test('a server that is too busy to listen does not blame the database', async () => {
  const answer = databaseAnswers()
  // As a long render does.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100)
  expect(await answer).toBe(true)
})
