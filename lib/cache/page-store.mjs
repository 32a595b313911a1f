// The page cache of a self-hosted server. Next.js loads this file as it is, so it is JavaScript.
// It lives in memory only: a restart can serve neither an old page nor one that the build baked in.
import { LRUCache } from 'lru-cache'

/**
 * @typedef {import('./pages').CacheState} CacheState
 * @typedef {{ html?: string, body?: Buffer }} Page
 * @typedef {{ value: Page | null, lastModified: number, generation: number }} Entry
 */

const shared = /** @type {{ lysterPages?: CacheState }} */ (globalThis)
const state = (shared.lysterPages ??= { generation: 0, databaseDown: false })

/** @type {LRUCache<string, Entry>} */
const pages = new LRUCache({
  maxSize: 64 * 1024 * 1024,
  // A page is kept as HTML, as React's payload and as that payload's segments.
  sizeCalculation: ({ value }) => 1024 + 4 * (value?.html?.length ?? 0) + (value?.body?.length ?? 0),
})

/** Next.js makes one of these per request. */
export default class PageStore {
  // A render that began before a change must not count as fresh because it ended after it.
  #generation = state.generation

  /** @param {string} key */
  get(key) {
    const entry = pages.get(key)
    return entry && (entry.generation === state.generation || state.databaseDown) ? entry : null
  }

  /**
   * @param {string} key
   * @param {Page | null} value
   */
  set(key, value) {
    pages.set(key, { value, lastModified: Date.now(), generation: this.#generation })
  }

  /** @param {string | string[]} tags */
  revalidateTag(tags) {
    if (tags.length > 0) this.#generation = ++state.generation
  }

  resetRequestCache() {
    // Nothing is kept per request.
  }
}
