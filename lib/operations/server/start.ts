import { expiry } from '@/lib/plumbing/cache/expiry'
import { describeError } from '@/lib/plumbing/describe-error'
import { envProblems } from '@/lib/plumbing/env'
import { log } from '@/lib/plumbing/log'
import { databaseAnswers } from '../health'
import { startBackgroundWork } from './background'
import { createFront, type Next } from './front'

const frontOf = (next: Next) => createFront({ ...next, expiry: expiry(), databaseAnswers })

/** How server.mjs, which is not compiled, reaches the code that is. */
export type Handover = { lysterFront?: typeof frontOf }

export async function startServer(): Promise<void> {
  const problems = envProblems(process.env)
  if (problems.length > 0) throw new Error(`Mend these settings:\n${problems.join('\n')}`)
  if (process.env.VERCEL) return
  // `npm start` keeps Node from printing them itself, as plain text.
  process.on('warning', (warning) => log.info('node.warning', { warning: describeError(warning) }))
  Object.assign(globalThis, { lysterFront: frontOf } satisfies Handover)
  await startBackgroundWork()
}
