// The least that Node can do to send a page, in a thread of its own.
import { createServer } from 'node:http'
import { parentPort, workerData } from 'node:worker_threads'

/** @type {unknown} */
const options = workerData
const { port, body, headers: own } = /** @type {{ port: number, body: Uint8Array, headers: object }} */ (options)
const headers = { 'content-type': 'text/html; charset=utf-8', 'content-length': body.length, ...own }

createServer((_request, response) => response.writeHead(200, headers).end(body)).listen(port, '127.0.0.1', () =>
  parentPort?.postMessage('started'),
)
