import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { Explained } from './command'

async function tryPort(port: number): Promise<number> {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening')
  const bound = (server.address() as AddressInfo).port
  await once(server.close(), 'close')
  return bound
}

export const freePort = (): Promise<number> => tryPort(0)

export async function requireFreePort(port: number, use: string): Promise<void> {
  await tryPort(port).catch(() => {
    throw new Explained(`Port ${port}, for ${use}, is taken. Stop what uses it, or set PORT to another number.`)
  })
}
