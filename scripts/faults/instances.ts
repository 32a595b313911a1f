import type { ChildProcess } from 'node:child_process'
import { createInterface } from 'node:readline'
import { env } from '@/lib/plumbing/env'
import { stopProcess } from '../support/processes'
import { startSite } from '../support/site'

/** One of the shop's servers. Its database connections carry its name. */
export class Instance {
  readonly origin: string
  /** Every line that it has printed, through all its lives. */
  readonly output: string[] = []
  #server?: ChildProcess

  constructor(
    readonly name: string,
    private readonly port: number,
  ) {
    this.origin = `http://127.0.0.1:${port}`
  }

  async start(): Promise<void> {
    const settings = { DATABASE_URL: `${env().DATABASE_URL}?application_name=${this.name}`, EXTRA_ORIGINS: this.origin }
    this.#server = await startSite(this.port, { env: settings, output: 'pipe' })
    for (const input of [this.#server.stdout, this.#server.stderr]) {
      if (input) createInterface(input).on('line', (line) => this.output.push(line))
    }
  }

  async kill(): Promise<void> {
    if (this.#server) await stopProcess(this.#server, 'SIGKILL')
  }

  async get(path: string) {
    const response = await fetch(this.origin + path, { signal: AbortSignal.timeout(30_000) })
    return {
      status: response.status,
      cached: ['HIT', 'STALE'].includes(response.headers.get('x-nextjs-cache') ?? ''),
      html: await response.text(),
    }
  }
}

export type Instances = [Instance, Instance]
