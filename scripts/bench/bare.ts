import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { freePort } from '../support/ports'

/** Runs `work` with the address of a server that sends only this page. */
export async function withBareServer<T>(
  body: Buffer,
  headers: Record<string, string>,
  work: (origin: string) => Promise<T>,
): Promise<T> {
  const port = await freePort()
  const server = new Worker('./scripts/bench/bare-server.mjs', { workerData: { port, body, headers }, execArgv: [] })
  await once(server, 'message')
  return work(`http://127.0.0.1:${port}`).finally(() => server.terminate())
}
