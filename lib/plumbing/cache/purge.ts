// Vercel's page cache, which all instances share. `revalidatePath` only queues a purge: Next.js sends it when the last
// of our code in the request has ended, and tells nobody how it went. So a purge is judged by its effect. A cached route
// holds a random mark, and when that has been replaced, the purge has happened.
import { revalidatePath, revalidateTag } from 'next/cache'
import { z } from 'zod'
import { db } from '../db'
import { siteUrl } from '../env'
import { log } from '../log'
import { SECOND } from '../time'
import { currentEdition, edition, expiredSince } from './changes'

const MARK_PATH = '/api/page-mark'

async function readMark(): Promise<string | null> {
  try {
    const response = await fetch(siteUrl(MARK_PATH), {
      cache: 'no-store',
      signal: AbortSignal.timeout(3 * SECOND),
    })
    if (!response.ok) throw new Error(`The site answered ${response.status}`)
    return z.object({ mark: z.string() }).parse(await response.json()).mark
  } catch (error) {
    log.error('pages.mark_unread', error)
    return null
  }
}

/** Purges until a purge is seen to have happened. Without a mark to go by, that is every time. */
export async function purgeOutdatedPages(): Promise<void> {
  const now = await currentEdition()
  const last = await db().pagePurge.findUnique({ where: { id: 1 } })
  let purged = edition.safeParse(last?.purged).data
  if ((await expiredSince(purged, now)).length === 0) return

  const mark = await readMark()
  if (last?.markBefore && mark && mark !== last.markBefore) purged = edition.parse(last.asked)
  const expired = await expiredSince(purged, now)
  if (expired === 'everything') revalidatePath('/', 'layout')
  else if (expired.length > 0) {
    for (const tag of expired) revalidateTag(tag, { expire: 0 })
    revalidatePath(MARK_PATH)
  }
  const record = { purged, asked: now, markBefore: mark }
  await db().pagePurge.upsert({ where: { id: 1 }, create: { id: 1, ...record }, update: record })
}
