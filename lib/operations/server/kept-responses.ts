// Finished responses in memory. A crawler asks for each page once or twice, and so never reaches the part that holds
// those that people keep asking for.
import { createHash } from 'node:crypto'
import type { OutgoingHttpHeaders } from 'node:http'
import { promisify } from 'node:util'
import zlib from 'node:zlib'
import { LRUCache } from 'lru-cache'
import type { Stamp } from '@/lib/plumbing/cache/expiry'

const POPULAR_AFTER = 3
const KEY_AND_HEADERS_BYTES = 2000

export type Coding = 'br' | 'gzip' | 'identity'

/**
 * @property head The headers as one list of names and values, which is quicker to add to.
 * @property stamp Null for a file that never changes.
 */
export type Kept = {
  status: number
  headers: OutgoingHttpHeaders
  head: string[]
  stamp: Stamp | null
  br: Buffer
  gzip?: Buffer
  asked: number
}

export const brotliAt = (quality: number): zlib.BrotliOptions => ({
  params: { [zlib.constants.BROTLI_PARAM_QUALITY]: quality, [zlib.constants.BROTLI_PARAM_LGWIN]: 19 },
})

// A copy, since zlib's result may be a slice of a far larger buffer.
const ownCopy = (bytes: Buffer) => Buffer.from(new Uint8Array(bytes).buffer)

export async function finish(
  status: number,
  headers: OutgoingHttpHeaders,
  body: Buffer,
  stamp: Stamp | null,
): Promise<Kept> {
  const etag = `W/"${createHash('sha1').update(body).digest('base64url')}"`
  const br = ownCopy(await promisify(zlib.brotliCompress)(body, brotliAt(7)))
  const all = { ...headers, etag }
  const head = Object.entries(all).flatMap(([name, value]) => [name, String(value)])
  return { status, headers: all, head, stamp, br, asked: 0 }
}

const sizeCalculation = ({ br, gzip }: Kept, key: string) =>
  KEY_AND_HEADERS_BYTES + key.length + br.length + (gzip?.length ?? 0)

export class KeptResponses {
  readonly #others: LRUCache<string, Kept>
  readonly #popular: LRUCache<string, Kept>

  constructor(bytes: number) {
    this.#others = new LRUCache({ maxSize: Math.floor(bytes * 0.8), sizeCalculation })
    this.#popular = new LRUCache({ maxSize: Math.floor(bytes * 0.2), sizeCalculation })
  }

  get(key: string): Kept | undefined {
    const kept = this.#popular.get(key) ?? this.#others.get(key)
    if (kept && ++kept.asked === POPULAR_AFTER) this.set(key, kept)
    return kept
  }

  set(key: string, kept: Kept): void {
    const isPopular = kept.asked >= POPULAR_AFTER
    this.delete(key)
    const part = isPopular ? this.#popular : this.#others
    part.set(key, kept)
  }

  delete(key: string): void {
    this.#popular.delete(key)
    this.#others.delete(key)
  }

  /** Nearly every browser takes Brotli, so gzip is kept only for what is popular. */
  async recoded(key: string, kept: Kept, coding: 'gzip' | 'identity'): Promise<Buffer> {
    if (coding === 'gzip' && kept.gzip) return kept.gzip
    const plain = await promisify(zlib.brotliDecompress)(kept.br)
    if (coding === 'identity') return plain
    const gzip = ownCopy(await promisify(zlib.gzip)(plain))
    if (this.#popular.peek(key) === kept) this.set(key, { ...kept, gzip })
    return gzip
  }
}
