import { unescape } from 'node:querystring'

/**
 * One spelling for all the ways to write an address: decoded, in lower case and with no slash at the end.
 * `query` has its parameters sorted, and none that only tell where the visitor came from.
 */
export type Address = { path: string; query: string }

export const TRACKING =
  /^(utm_.*|fbclid|gclid|gad_.*|[gw]braid|ttclid|igshid|msclkid|srsltid|mc_[ce]id|_gl|_pos|_sid|_ss)$/

const fold = (text: string) =>
  text
    .replace(/\p{Cc}/gu, '')
    .normalize()
    .toLowerCase()

// These would mean something else when the path is read again.
const escapeSigns = (segment: string) => segment.replace(/[%?#\\]/g, encodeURIComponent).toLowerCase()

/** @param written A path, with any query and fragment. */
export function addressOf(written: string): Address {
  const [, path = '', search = ''] = /^([^?#]*)(\?[^#]*)?/.exec(written) ?? []
  const segments = fold(unescape(path)).split('/').filter(Boolean).map(escapeSigns)
  const params = [...new URLSearchParams(search)]
    .map(([name, value]) => [fold(name), fold(value)] as const)
    .filter(([name, value]) => value !== '' && !TRACKING.test(name))
    .map(([name, value]) => new URLSearchParams({ [name]: value }).toString())
  return { path: `/${segments.join('/')}`, query: [...new Set(params)].sort().join('&') }
}

export const spell = ({ path, query }: Address): string => (query ? `${path}?${query}` : path)

export const segmentsOf = ({ path }: Pick<Address, 'path'>): string[] => path.split('/').filter(Boolean)

/** For the owner's eyes: `/v%C3%A5rd` is `/vård`. */
export const readable = (target: string): string => target.replace(/(%[89a-f][\da-f])+/gi, (bytes) => unescape(bytes))
