import { Explained } from '../support/command'

/** An error page or a redirect is quick, and must never be measured in place of the real thing. */
export async function fetchBody(url: string, init?: RequestInit): Promise<Buffer> {
  const response = await fetch(url, { ...init, redirect: 'manual' })
  if (response.status !== 200) throw new Explained(`${url} answered ${response.status}.`)
  return Buffer.from(await response.arrayBuffer())
}
