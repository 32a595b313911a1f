// Asking Next.js, and passing on an answer that is not kept.
import {
  Agent,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http'
import { pipeline } from 'node:stream/promises'
import zlib from 'node:zlib'
import { codingFor, isText } from './cache-rules'
import { brotliAt } from './kept-responses'

const agent = new Agent({ keepAlive: true })

const OF_ONE_HOP = [
  'connection',
  'keep-alive',
  'transfer-encoding',
  'content-length',
  'accept-encoding',
  'date',
  'expect',
  'upgrade',
]

export const endToEnd = (headers: OutgoingHttpHeaders): OutgoingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_HOP.includes(name)))

export function askNext(port: number, path: string, headers: IncomingHttpHeaders): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    httpRequest({ host: '127.0.0.1', port, path, agent, headers: endToEnd(headers) }, resolve)
      .on('error', reject)
      .end()
  })
}

export const varyingByCoding = ({ vary }: OutgoingHttpHeaders): string =>
  /accept-encoding/i.test(String(vary)) ? String(vary) : [vary ?? [], 'Accept-Encoding'].flat().join(', ')

/** Each part goes out as it comes, since a page is streamed. */
const COMPRESSORS = {
  br: () => zlib.createBrotliCompress({ ...brotliAt(4), flush: zlib.constants.BROTLI_OPERATION_FLUSH }),
  gzip: () => zlib.createGzip({ flush: zlib.constants.Z_SYNC_FLUSH }),
}

export async function passOn(
  answer: IncomingMessage,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { statusCode = 200, headers } = answer
  const coding = statusCode !== 206 && isText(headers['content-type']) ? codingFor(request.headers) : 'identity'
  if (coding === 'identity') {
    await pipeline(answer, response.writeHead(statusCode, endToEnd(headers)))
  } else {
    response.writeHead(statusCode, { ...endToEnd(headers), 'content-encoding': coding, vary: varyingByCoding(headers) })
    await pipeline(answer, COMPRESSORS[coding](), response)
  }
}
