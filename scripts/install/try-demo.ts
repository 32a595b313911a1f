import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import { MINUTE, SECOND } from '@/lib/plumbing/time'
import { Explained, onExit } from '../support/command'
import { freePort, isFreePort } from '../support/ports'
import type { Newcomer } from './newcomer'

const READY = 'Ctrl-C stops everything'

/** The site, the sandbox and the database. */
const portsAreFree = async (port: number) =>
  (await Promise.all([port, port + 1, port + 2].map(isFreePort))).every(Boolean)

async function visitShop(port: number): Promise<void> {
  async function get(address: string): Promise<string> {
    const response = await fetch(new URL(address, `http://127.0.0.1:${port}`))
    if (!response.ok) throw new Explained(`${address} answered ${response.status}.`)
    return response.text()
  }
  const shop = await get('/shop')
  const links = {
    product: /\/products\/[\w-]+/,
    picture: /\/_next\/image\?[^"\s]+/,
    script: /\/_next\/static\/[^"\s]+\.js/,
  }
  for (const [what, pattern] of Object.entries(links)) {
    const address = pattern.exec(shop)?.[0]
    if (!address) throw new Explained(`/shop has no ${what}.`)
    await get(address.replaceAll('&amp;', '&'))
  }
  for (const address of ['/', '/login', '/api/health', `http://127.0.0.1:${port + 1}/mailbox.json`]) await get(address)
}

/** Runs `npm run demo` in `folder`, looks at the shop, and presses Ctrl-C. */
export async function tryDemo(user: Newcomer, folder: string): Promise<void> {
  let port = await freePort()
  while (!(await portsAreFree(port))) port = await freePort()

  const demo = user.startDemo(folder, port)
  await once(demo, 'spawn')
  const seen = { output: '', closed: false }
  for (const stream of [demo.stdout, demo.stderr]) stream.on('data', (chunk) => (seen.output += String(chunk)))
  const closed = once(demo, 'close').then(() => (seen.closed = true))
  async function signalAll(signal: NodeJS.Signals): Promise<void> {
    if (demo.pid && !seen.closed) process.kill(-demo.pid, signal)
    await Promise.race([closed, pause(30 * SECOND)])
  }
  onExit(() => signalAll('SIGKILL'))

  const deadline = Date.now() + 15 * MINUTE
  while (!seen.output.includes(READY)) {
    if (seen.closed || Date.now() > deadline) throw new Explained(`${seen.output}\nThe demo did not start.`)
    await pause(SECOND)
  }
  await visitShop(port)
  await signalAll('SIGINT')
  if (!seen.closed || !(await portsAreFree(port))) throw new Explained('Ctrl-C left something running.')
}
