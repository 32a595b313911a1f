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

export const isFreePort = (port: number): Promise<boolean> => tryPort(port).then(Boolean, () => false)

export async function requireFreePort(port: number, use: string): Promise<void> {
  await tryPort(port).catch((error: unknown) => {
    throw new Explained(
      (error as NodeJS.ErrnoException).code === 'EACCES'
        ? `Port ${port}, for ${use}, is not open to this user. Set PORT to 1024 or more.`
        : `Port ${port}, for ${use}, is taken. Stop what uses it, or set PORT to another number.`,
    )
  })
}
