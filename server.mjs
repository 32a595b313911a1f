// The self-hosted server: Next.js behind the cache in lib/operations/server. Vercel does not use it.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { open } from 'node:inspector'
import { parseArgs } from 'node:util'

// The flags of `next start`.
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  args: process.argv
    .slice(2)
    .map((flag, at, all) => (flag === '--inspect' && !/\d$/.test(all[at + 1] ?? '') ? '--inspect=9229' : flag)),
  options: {
    port: { type: 'string', short: 'p', default: process.env.PORT || '3000' },
    hostname: { type: 'string', short: 'H' },
    keepAliveTimeout: { type: 'string' },
    inspect: { type: 'string' },
  },
})
if (flags.inspect) open(Number(flags.inspect.replace(/.*:/, '')), /(.*):/.exec(flags.inspect)?.[1])

Object.assign(process.env, { NODE_ENV: 'production' })
const { default: next } = await import('next')

// The cache asks Next.js over HTTP, as a CDN would, on a port that only this machine reaches.
const inner = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1')
await once(inner, 'listening')
const { port } = /** @type {import('node:net').AddressInfo} */ (inner.address())
// Unless it is quiet, Next.js prints each error whole, with a query's values. Our log gets them from `onRequestError`.
const app = next({ dir: positionals[0], hostname: '127.0.0.1', port, quiet: true })
await app.prepare()
const handle = app.getRequestHandler()
inner.on('request', (request, response) => void handle(request, response))

/** @param {unknown} reason */
function giveUp(reason) {
  // Next.js catches what is thrown, and would leave the process running.
  console.error(String(reason))
  return process.exit(1)
}

// instrumentation.ts has run by the time that Next.js answers anything.
await (await fetch(`http://127.0.0.1:${port}/robots.txt`)).text()
const { lysterFront } = /** @type {import('./lib/operations/server/start').Handover} */ (globalThis)
const front =
  lysterFront?.({ handle, port }) ?? giveUp('The shop did not start. Check its settings with npm run doctor.')
const server = createServer(front).listen(Number(flags.port), flags.hostname)
if (flags.keepAliveTimeout) server.keepAliveTimeout = Number(flags.keepAliveTimeout)
await once(server, 'listening').catch(giveUp)
console.info(JSON.stringify({ level: 'info', time: new Date(), event: 'server.started', port: Number(flags.port) }))

/** Lets the requests finish, and then the work that they left for after their responses. */
async function stop() {
  setInterval(() => server.closeIdleConnections(), 100)
  await new Promise((resolve) => server.close(resolve))
  await app.close()
  process.exit()
}
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop())
