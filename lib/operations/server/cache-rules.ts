// What may be kept, and under which key. Only what Next.js itself calls public is, and it renders that without the request.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import { TRACKING } from '@/lib/addresses/address'
import { SHOP_KEYS } from '@/lib/catalog/shop-keys.mjs'
import type { Coding } from './kept-responses'

/** They choose between a page's HTML and the parts of it that the router asks for. */
const VARIANTS = ['rsc', 'next-router-prefetch', 'next-router-segment-prefetch']

/** A page that is rendered in advance is the same wherever the router comes from. */
const IGNORED = ['next-router-state-tree', 'accept-encoding']

const STEERS_NEXT = /^(x-(next|middleware|matched|now|prerender|invoke)|next-(?!router-|url$))/

/** A query in two parts: the router's own parameter, and the visitor's less what only tells where she came from. */
export function splitQuery(query: string): { routers: string[]; hers: string[] } {
  const parameters = query.split('&').filter((each) => each && !TRACKING.test(each.replace(/=.*/, '')))
  const isRouters = (parameter: string) => /^_rsc(=|$)/.test(parameter)
  return { routers: parameters.filter(isRouters), hers: parameters.filter((each) => !isRouters(each)) }
}

/** For these the answer is known to be hers alone. Asking for them without the query could also start a download. */
export function readsQuery(path: string, hers: string[]): boolean {
  if (/^\/(admin|user)(\/|$)/.test(path)) return true
  const parameters = new URLSearchParams(hers.join('&'))
  return path === '/shop' && SHOP_KEYS.some((name) => parameters.getAll(name).some(Boolean))
}

/** Null for a request that could make Next.js answer in some other way than for everyone. */
export function keyOf(path: string, query: string, headers: IncomingHttpHeaders): string | null {
  if (Object.keys(headers).some((name) => STEERS_NEXT.test(name))) return null
  if (query && readsQuery(path, splitQuery(query).hers)) return null
  return JSON.stringify([path, VARIANTS.map((name) => headers[name])])
}

export const ASK_EACH_TIME = 'public, max-age=0, must-revalidate'

export type Life = 'until a change' | 'for ever' | null

export function lifeOf({ statusCode, headers }: IncomingMessage): Life {
  const control = headers['cache-control'] ?? ''
  const varies = (headers.vary ?? '').toLowerCase().match(/[^\s,]+/g) ?? []
  if (headers['set-cookie'] || /private|no-store|no-cache/.test(control)) return null
  if (!varies.every((name) => VARIANTS.includes(name) || IGNORED.includes(name))) return null
  if (control.includes('immutable')) return statusCode === 200 ? 'for ever' : null
  // The sitemap and its like have no s-maxage, although Next.js caches them.
  const isCached = control.includes('s-maxage') || (control === ASK_EACH_TIME && 'x-nextjs-cache' in headers)
  return isCached && [200, 308, 404].includes(statusCode ?? 0) ? 'until a change' : null
}

export const isText = (type = ''): boolean => /^text\/|javascript|json|xml/.test(type)

const TAKES_BROTLI = /\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i

export function codingFor({ 'accept-encoding': accepted = '' }: IncomingHttpHeaders): Coding {
  if (TAKES_BROTLI.test(accepted)) return 'br'
  return TAKES_GZIP.test(accepted) ? 'gzip' : 'identity'
}
