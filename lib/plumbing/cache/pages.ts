import { unstable_cache } from 'next/cache'
import { after } from 'next/server'
import { log } from '../log'
import { currentEdition, expiredSince } from './changes'
import { expiry } from './expiry'
import { purgeOutdatedPages } from './purge'

/** A cached page calls this with the tags of the products that it shows, and then expires with them. */
export async function expireWith(tags: string[]): Promise<void> {
  // A page gets the tags of what is cached within it.
  if (tags.length > 0) await unstable_cache(() => Promise.resolve(true), [], { tags })()
}

async function expireOwnPages(): Promise<void> {
  const now = await currentEdition()
  expiry().expire(await expiredSince(expiry().seen, now))
  expiry().seen = now
}

/** For an action or a route whose change must show at once. It never fails: the next call catches up. */
export async function expireOutdatedPagesNow(): Promise<void> {
  await (process.env.VERCEL ? purgeOutdatedPages() : expireOwnPages()).catch((error: unknown) => {
    log.error('pages.not_expired', error)
  })
}

/** The same, but on Vercel after the response, so that no customer waits for it. Safe to call during a render. */
export async function expireOutdatedPages(): Promise<void> {
  if (process.env.VERCEL) after(expireOutdatedPagesNow)
  else await expireOutdatedPagesNow()
}
