// Gets the answer to a GET: from memory if it is there and true, and else from Next.js, once for all who are asking.
import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { LRUCache } from 'lru-cache'
import { PROBE_HEADER } from '@/lib/addresses/routing.mjs'
import type { Expiry } from '@/lib/plumbing/cache/expiry'
import { ASK_EACH_TIME, lifeOf, readsQuery, splitQuery, type Life } from './cache-rules'
import { finish, KeptResponses, type Kept } from './kept-responses'
import { askNext, endToEnd, varyingByCoding } from './upstream'

/** Room for 2,000 products' pages, beside the popular ones. */
const MOST_BYTES = 84 * 1024 * 1024

export type Wanted = { key: string | null; path: string; query: string; request: IncomingMessage }

/** Kept for everyone, or an answer for this request alone. */
export type Answer = Kept | (Pick<Kept, 'status' | 'headers'> & { own: IncomingMessage })

export class PageCache {
  readonly responses: KeptResponses
  readonly #filling = new Map<string, Promise<Answer>>()
  /** Nobody waits for another's request for these, since each must have her own. */
  readonly #private = new LRUCache<string, true>({ maxSize: 200_000, sizeCalculation: (_, key) => key.length })

  constructor(
    private readonly port: number,
    private readonly expiry: Expiry,
    bytes = MOST_BYTES,
  ) {
    this.responses = new KeptResponses(bytes)
  }

  isFresh({ stamp }: Kept): boolean {
    return stamp === null || this.expiry.isFresh(stamp)
  }

  /** @param asked How often the outdated one was asked for. */
  async fetch(wanted: Wanted, asked: number): Promise<Answer> {
    const arrived = this.expiry.clock
    const answer = await this.#joinOrFill(wanted, asked)
    // A render that was under way may have begun before a change that this request came after.
    const isTooOld = 'stamp' in answer && !this.isFresh(answer) && (answer.stamp?.began ?? 0) < arrived
    return isTooOld ? this.#joinOrFill(wanted, asked) : answer
  }

  /** The next to ask does not wait for a request that hangs. */
  abandon(key: string): void {
    this.#filling.delete(key)
  }

  async #joinOrFill(wanted: Wanted, asked: number): Promise<Answer> {
    const { key } = wanted
    if (key === null || this.#private.has(key)) return this.#fill(wanted, asked)
    const underWay = this.#filling.get(key)
    if (underWay) {
      const answer = await underWay.catch(() => null)
      return answer && 'stamp' in answer ? answer : this.#fill(wanted, asked)
    }
    const filling: Promise<Answer> = this.#fill(wanted, asked).finally(() => {
      if (this.#filling.get(key) === filling) this.#filling.delete(key)
    })
    this.#filling.set(key, filling)
    return filling
  }

  /**
   * Next.js writes the query into a page, also into one that everyone will get. So it sees hers only once it has shown,
   * without it, that the page is rendered for her alone.
   */
  async #ask({ key, path, query, request }: Wanted): Promise<{ own: IncomingMessage; life: Life }> {
    const { routers, hers } = splitQuery(query)
    const ask = (parameters: string[], headers = request.headers) =>
      askNext(this.port, parameters.length > 0 ? `${path}?${parameters.join('&')}` : path, headers)
    const isHersAlone = readsQuery(path, hers) || (key !== null && this.#private.has(key))
    if (hers.length === 0 || !isHersAlone) {
      const own = await ask(routers, hers.length > 0 ? { ...request.headers, [PROBE_HEADER]: '1' } : undefined)
      const life = lifeOf(own)
      if (hers.length === 0 || life || (own.statusCode ?? 0) >= 500) return { own, life }
      own.resume()
    }
    return { own: await ask([...hers, ...routers]), life: null }
  }

  async #fill(wanted: Wanted, asked: number): Promise<Answer> {
    const { key, path } = wanted
    const began = this.expiry.clock
    const { own, life } = await this.#ask(wanted)
    const status = own.statusCode ?? 200
    if (key === null || !life) {
      if (key !== null && status === 200) this.#private.set(key, true)
      return { status, headers: own.headers, own }
    }
    const stamp = life === 'for ever' ? null : this.expiry.stampOf(path, began)
    // We say for ourselves whether it was a hit.
    const { 'x-nextjs-cache': state, ...given } = endToEnd(own.headers)
    const headers = { ...given, vary: varyingByCoding(own.headers) }
    // Only we hear of changes, so no cache further out may keep a page unasked.
    if (stamp) Object.assign(headers, { 'cache-control': ASK_EACH_TIME })
    const kept = { ...(await finish(status, headers, await buffer(own), stamp)), asked: Math.max(1, asked) }
    this.#private.delete(key)
    this.responses.set(key, kept)
    return kept
  }
}
