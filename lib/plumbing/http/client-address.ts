import type { IncomingMessage } from 'node:http'
import { headers } from 'next/headers'
import { env } from '../env'

const AS_IT_CAME = 'x-lyster-forwarded-for'

/** Each trusted proxy appends the address it was called from. Anything further left is the caller's own claim. */
export function forwardedAddress(header: string | null, trustedProxies: number): string {
  const hops = (header ?? '').split(',').map((hop) => hop.trim())
  return hops[Math.max(0, hops.length - Math.max(1, trustedProxies))] || 'unknown'
}

export async function clientAddress(): Promise<string> {
  return forwardedAddress((await headers()).get('x-forwarded-for'), env().TRUSTED_PROXIES)
}

/** How many more proxies than we trust a request has passed. It is believed only of an admin's own request. */
export function uncountedProxies(request: Headers): number {
  const trusted = env().TRUSTED_PROXIES
  const hops = (request.get(trusted === 0 ? AS_IT_CAME : 'x-forwarded-for') ?? '')
    .split(',')
    .filter((hop) => hop.trim())
  if (hops.length > trusted) return hops.length - trusted
  // Some proxies name the visitor in a header of their own, and Vercel replaces the list that it is given.
  const named = request.get('cf-connecting-ip') ?? (trusted === 0 ? request.get('x-real-ip') : null)
  return Number(named !== null && named !== forwardedAddress(request.get('x-forwarded-for'), trusted))
}

/** Without a proxy of ours, the header is the caller's own claim, and the socket's address takes its place. */
export function nameCaller({ headers: given, socket }: IncomingMessage): void {
  given[AS_IT_CAME] = given['x-forwarded-for'] ?? ''
  if (env().TRUSTED_PROXIES === 0 || !given['x-forwarded-for']) given['x-forwarded-for'] = socket.remoteAddress ?? ''
}
