// Which of a self-hosted server's pages are outdated. Its clock ticks once for each change that the server hears of.
import { LRUCache } from 'lru-cache'
import { ANY_PRODUCT, type Edition, type Expired } from './changes'

/** When a page's render began, and what it shows. */
export type Stamp = { began: number; tags: string[] }

export class Expiry {
  clock = 0
  seen?: Edition
  #everything = 0
  readonly #byTag = new Map<string, number>()
  readonly #renders = new LRUCache<string, Stamp>({ max: 1000 })

  expire(expired: Expired): void {
    if (expired.length === 0) return
    this.clock += 1
    if (expired === 'everything') {
      this.#everything = this.clock
      this.#byTag.clear()
    } else for (const tag of expired) this.#byTag.set(tag, this.clock)
  }

  isFresh({ began, tags }: Stamp): boolean {
    return (
      began === this.clock || (this.#everything <= began && tags.every((tag) => (this.#byTag.get(tag) ?? 0) <= began))
    )
  }

  /** Among the tags that Next.js gives a page is its path. */
  noteRender({ began, tags }: Stamp): void {
    const stamp = { began, tags: tags.filter((tag) => !tag.startsWith('_N_T_')) }
    for (const tag of tags) if (tag.startsWith('_N_T_')) this.#renders.set(tag.slice('_N_T_'.length), stamp)
  }

  /** For the answer to a request that was made at `asked`. A page that we know nothing of expires with any change. */
  stampOf(path: string, asked: number): Stamp {
    const { began = asked, tags = [ANY_PRODUCT] } = this.#renders.get(path) ?? {}
    return { began: Math.min(began, asked), tags }
  }
}

// Next.js loads this module once per bundle, and recent-renders.mjs outside them all.
const shared = globalThis as { lysterExpiry?: Expiry }

export const expiry = (): Expiry => (shared.lysterExpiry ??= new Expiry())
