import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { Explained } from '../support/command'

/** An error page or a redirect is quick, and must never be measured in place of the real thing. */
export async function fetchBody(url: string, init?: RequestInit): Promise<Buffer> {
  const response = await fetch(url, { ...init, redirect: 'manual' })
  if (response.status !== 200) throw new Explained(`${url} answered ${response.status}.`)
  return Buffer.from(await response.arrayBuffer())
}

/** The bytes on the wire, which `fetch` would decompress. */
export async function fetchAsSent(url: string, coding: string): Promise<Buffer> {
  const [response] = (await once(get(url, { headers: { 'accept-encoding': coding } }), 'response')) as [IncomingMessage]
  if (response.statusCode !== 200) throw new Explained(`${url} answered ${response.statusCode ?? ''}.`)
  return buffer(response)
}
