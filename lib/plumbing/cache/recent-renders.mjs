// The cache handler of a self-hosted server. Next.js loads this file as it is, so it is JavaScript.
// Pages are kept in front of Next.js. This tells that cache their tags, and lets a page's HTML and the router's several
// requests for it share one render. It is in memory, so a restart serves neither an old page nor one from the build.
import { LRUCache } from 'lru-cache'

/**
 * @typedef {import('./expiry').Stamp} Stamp
 * @typedef {{ html?: string, body?: Buffer, headers?: Record<string, string> }} Page
 */

const shared = /** @type {{ lysterExpiry?: import('./expiry').Expiry }} */ (globalThis)

/** @type {LRUCache<string, { value: Page | null, lastModified: number, stamp: Stamp }>} */
const renders = new LRUCache({
  maxSize: 4 * 1024 * 1024,
  // A page is kept as HTML, as React's payload and as that payload's segments.
  sizeCalculation: ({ value }) => 1024 + 4 * (value?.html?.length ?? 0) + (value?.body?.length ?? 0),
})

/** Next.js makes one of these per request. */
export default class RecentRenders {
  // A render that began before a change must not count as fresh because it ended after it.
  #began = shared.lysterExpiry?.clock ?? 0

  /** @param {string} key */
  get(key) {
    const render = renders.get(key)
    if (!render || !shared.lysterExpiry?.isFresh(render.stamp)) return null
    shared.lysterExpiry.noteRender(render.stamp)
    return render
  }

  /**
   * @param {string} key
   * @param {Page | null} value
   */
  set(key, value) {
    const stamp = { began: this.#began, tags: value?.headers?.['x-next-cache-tags']?.split(',') ?? [] }
    renders.set(key, { value, lastModified: Date.now(), stamp })
    shared.lysterExpiry?.noteRender(stamp)
  }

  revalidateTag() {
    // What has expired is read from the database: see pages.ts.
  }

  resetRequestCache() {
    // Nothing is kept per request.
  }
}
