// Addresses as the owner types or pastes them, in the form and in a file.
import { siteUrl } from '@/lib/plumbing/env'
import { localPath } from '@/lib/plumbing/http/local-path'
import { Refusal } from '@/lib/plumbing/refusal'
import { addressOf, segmentsOf, spell, type Address } from './address'
import { RESERVED } from './routing.mjs'

const LONGEST_ADDRESS = 500

const EXAMPLE = 'Skriv en adress, till exempel /pages/om-oss.'
const ELSEWHERE = 'En omdirigering kan bara leda till den här webbplatsen. Skriv det som står efter domänen, som /shop.'
const TOO_LONG = `Adressen får vara högst ${LONGEST_ADDRESS} tecken.`

const WITH_SCHEME = /^(https?:)?\/\//i
// `salongen.se/om-oss` begins with a domain, but `kontakt.html` is a path.
const WITH_DOMAIN = /^([\p{L}\d-]+\.)+(?!(html?|php|aspx?|pdf|xml|jpe?g|png)\b)[a-z]{2,}(:\d+)?([/?#]|$)/iu

// These answer 404 by themselves, and never ask for a redirect.
const TAKEN = /^\/(media|kalender|rutin|reset-password)\/[^/]+$/

const withoutWww = (host: string) => host.replace(/^www\./, '')

function split(typed: string): { host?: string; path: string } {
  if (!typed) throw new Refusal(EXAMPLE)
  if (WITH_SCHEME.test(typed) || WITH_DOMAIN.test(typed)) {
    const whole = `https://${typed.replace(WITH_SCHEME, '')}`
    if (!URL.canParse(whole)) throw new Refusal(EXAMPLE)
    const { hostname, pathname, search, hash } = new URL(whole)
    return { host: withoutWww(hostname), path: pathname + search + hash }
  }
  if (/^[a-z][a-z\d+-]*:/i.test(typed)) throw new Refusal(ELSEWHERE)
  return { path: typed.startsWith('/') ? typed : `/${typed}` }
}

/** Its domain does not matter, since the old shop may have had another. */
export function readSource(typed: string): Address {
  const source = addressOf(split(typed).path)
  if (spell(source).length > LONGEST_ADDRESS) throw new Refusal(TOO_LONG)
  if (source.path.includes('*')) throw new Refusal('Det går inte att använda *. Skriv varje adress för sig.')
  if (RESERVED.includes(segmentsOf(source)[0] ?? '') || TAKEN.test(source.path)) {
    throw new Refusal('Adressen används av webbplatsen själv och kan inte ledas om.')
  }
  return source
}

/** A path on this site, encoded for a `Location` header. */
export function readTarget(typed: string): string {
  if (typed.length > LONGEST_ADDRESS) throw new Refusal(TOO_LONG)
  const { host, path } = split(typed)
  const isHere = host === undefined || host === withoutWww(new URL(siteUrl('/')).hostname)
  const target = isHere && localPath(path)
  if (!target) throw new Refusal(ELSEWHERE)
  return target
}
