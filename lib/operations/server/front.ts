// Does for a self-hosted shop what Vercel's CDN does there.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { setTimeout as pause } from 'node:timers/promises'
import { NOT_FOUND_PAGE } from '@/lib/addresses/routing.mjs'
import type { Expiry } from '@/lib/plumbing/cache/expiry'
import { nameCaller } from '@/lib/plumbing/http/client-address'
import { log } from '@/lib/plumbing/log'
import { apologise } from './apology'
import { codingFor, isText, keyOf } from './cache-rules'
import type { Kept } from './kept-responses'
import { PageCache, type Answer, type Wanted } from './page-cache'
import { passOn } from './upstream'

/** Next.js, to call and over HTTP. */
export type Next = { handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>; port: number }

type Options = Next & { expiry: Expiry; databaseAnswers: () => Promise<boolean>; bytes?: number }

/** Undefined when it is done already. A hit makes no promise, since the async hooks of Next.js make each one dear. */
type Work = Promise<void> | undefined

/** Pictures would push out the pages, and the rest is no page. */
const STRAIGHT_TO_NEXT = /^\/(api\/|media\/|_next\/image\?)/

const WONDER_AFTER_MS = 500

function isWellFormed(path: string): boolean {
  try {
    return path.startsWith('/') && !decodeURIComponent(path).includes('\0')
  } catch {
    return false
  }
}

const isAdmins = (path: string) => /^\/admin(\/|$)/.test(path)

/** A page that finds no record is as empty as one that fails, until its scripts have run. */
const isEmpty404 = ({ status, headers }: Answer, path: string) =>
  status === 404 && String(headers['content-type']).includes('html') && path !== NOT_FOUND_PAGE && !isAdmins(path)

function discard(answer: Answer): void {
  if ('own' in answer) answer.own.resume()
}

export function createFront({ handle, port, expiry, databaseAnswers, bytes }: Options): RequestListener {
  const cache = new PageCache(port, expiry, bytes)

  /** Null once the database has stopped answering, which the answer may be waiting for. */
  async function unlessDatabaseHangs(coming: Promise<Answer>): Promise<Answer | null> {
    for (;;) {
      const first = await Promise.race([coming, pause(WONDER_AFTER_MS).then(() => 'late' as const)])
      const outcome = first === 'late' ? await Promise.race([coming, databaseAnswers()]) : first
      if (typeof outcome === 'object') return outcome
      if (outcome) continue
      coming.then(discard, () => undefined)
      return null
    }
  }

  function send({ key, path, request }: Wanted, answer: Answer, state: string, response: ServerResponse): Work {
    if (isEmpty404(answer, path)) {
      discard(answer)
      return get(NOT_FOUND_PAGE, request, response)
    }
    if ('own' in answer) return passOn(answer.own, request, response)
    const { status, headers, head } = answer
    if (status === 200 && request.headers['if-none-match']?.includes(String(headers.etag).slice('W/'.length))) {
      response.writeHead(304, [...head, 'x-nextjs-cache', state]).end()
      return
    }
    const coding = isText(String(headers['content-type'])) ? codingFor(request.headers) : 'identity'
    function write(body: Buffer): undefined {
      const encoding = coding === 'identity' ? [] : ['content-encoding', coding]
      response
        .writeHead(status, [...head, ...encoding, 'content-length', body.length, 'x-nextjs-cache', state])
        .end(body)
    }
    if (coding !== 'br') return cache.responses.recoded(key ?? '', answer, coding).then(write)
    write(answer.br)
  }

  function get(url: string, request: IncomingMessage, response: ServerResponse): Work {
    const [, path = '', query = ''] = /^([^?]*)\??(.*)/.exec(url) ?? []
    // Next.js answers 500 to what it cannot decode, such as the %E5 that old sites wrote for å.
    if (!isWellFormed(path)) return get(NOT_FOUND_PAGE, request, response)
    const key = keyOf(path, query, request.headers)
    const old = key === null ? undefined : cache.responses.get(key)
    const wanted = { key, path, query, request }
    return old && cache.isFresh(old) ? send(wanted, old, 'HIT', response) : getAnew(wanted, old, response)
  }

  async function getAnew(wanted: Wanted, old: Kept | undefined, response: ServerResponse): Promise<void> {
    const { key, path, request } = wanted
    const answer = await unlessDatabaseHangs(cache.fetch(wanted, old?.asked ?? 0))
    if (answer && answer.status < 500) return send(wanted, answer, 'MISS', response)
    const isDown = !answer || !(await databaseAnswers())
    // The admin's own error page names what failed.
    if (answer && 'own' in answer && isAdmins(path) && !isDown) return passOn(answer.own, request, response)
    if (answer) discard(answer)
    else cache.abandon(key ?? '')
    if (old && isDown) return send(wanted, old, 'STALE', response)
    apologise(response, isDown ? 503 : 500)
  }

  return (request, response) => {
    const { method, url = '/' } = request
    nameCaller(request)
    // After an action's redirect Next.js asks itself for the page, by this protocol. SITE_URL tells the app the real one.
    delete request.headers['x-forwarded-proto']
    const isRead = method === 'GET' || method === 'HEAD'
    const isOurs = (isRead && !STRAIGHT_TO_NEXT.test(url)) || !isWellFormed(url.replace(/\?.*/, ''))
    const work = isOurs ? get(url, request, response) : handle(request, response)
    work?.catch((error: unknown) => {
      // She has left, or has got half an answer.
      if (response.headersSent) {
        response.destroy()
        return
      }
      log.error('server.failed', error)
      apologise(response, 500)
    })
  }
}
