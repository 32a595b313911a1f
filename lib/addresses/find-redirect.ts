import { PAGES_FOLDER } from '@/lib/content/paths'
import { db } from '@/lib/plumbing/db'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { getSettings } from '@/lib/settings/store'
import { addressOf, type Address } from './address'
import { matchOldShop } from './old-shops'
import { existingPaths } from './pages'
import { LONGEST_CHAIN } from './redirect-rules'

/** A redirect applies when the address has all of its parameters. The most exact one wins. */
async function ownRedirect({ path, query }: Address) {
  const [found] = await db().$queryRaw<{ target: string }[]>`
    SELECT target FROM "Redirect"
    WHERE path = ${path} AND string_to_array(query, '&') <@ string_to_array(${query}, '&')
    ORDER BY length(query) DESC, id LIMIT 1`
  return found
}

/** The owner's redirects come before the old shops' patterns. A chain is followed to its end, so the visitor takes one step. */
async function follow(wanted: string): Promise<string | null> {
  let pages: Set<string> | undefined
  let target: string | null = null

  for (let step = 0; step <= LONGEST_CHAIN; step++) {
    const address = addressOf(target ?? wanted)
    const own = await ownRedirect(address)
    const next = own?.target ?? (await matchOldShop(address))
    if (!next) return target
    // A page always answers for itself, also one that has come since a redirect was made from its address.
    if (target && (pages ??= await existingPaths()).has(address.path)) return target
    if (!own) return next
    target = next
  }
  return null
}

/** Where a visitor should be sent from an address that has no page: a path on this site, or null. */
export async function findRedirect(wanted: string): Promise<string | null> {
  const target = await follow(wanted)
  if (!target) return null
  // Search engines remember a redirect, and would go on to the missing page even once she has mended it.
  if (leadsToWhatIsOff(target, await getSettings())) return null
  const { path } = addressOf(target)
  return path.startsWith(PAGES_FOLDER) && !(await existingPaths()).has(path) ? null : target
}
