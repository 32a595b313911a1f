import { localPath } from '@/lib/plumbing/http/local-path'
import { parseWebAddress } from '@/lib/plumbing/http/web-address'

const LONGEST_LINK = 1000

/** A path for a page on the site at `origin`, so that the link outlives a change of domain. Else http or https, or null. */
export function parseLink(typed: string, origin: string): string | null {
  if (typed.length > LONGEST_LINK) return null
  if (typed.startsWith('/')) return localPath(typed)
  const address = typed.startsWith(`${origin}/`) ? typed : parseWebAddress(typed)
  return address?.startsWith(`${origin}/`) ? localPath(address.slice(origin.length)) : address
}
