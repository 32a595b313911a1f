import type { ChildProcess } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { Explained, step } from './command'
import { isRunning, runQuietly, startProgram } from './processes'

const SOURCE = ['app', 'components', 'lib', 'public', 'instrumentation.ts', 'middleware.ts', 'next.config.mjs']

const filesIn = (entry: string): string[] =>
  statSync(entry).isDirectory() ? readdirSync(entry).flatMap((name) => filesIn(path.join(entry, name))) : [entry]

function sourceStamp(): string {
  const files = [...SOURCE, 'npm-shrinkwrap.json'].flatMap(filesIn).filter((file) => !file.endsWith('.test.ts'))
  const hash = createHash('sha256').update(process.cwd())
  return files.reduce((all, file) => all.update(file).update(readFileSync(file)), hash).digest('hex')
}

/** Builds into BUILD_DIR, unless that build is of this very source. */
export async function buildWhenChanged(): Promise<void> {
  const stampFile = path.join(process.env.BUILD_DIR ?? '', 'source-stamp')
  const stamp = sourceStamp()
  if ((await readFile(stampFile, 'utf8').catch(() => '')) === stamp) return
  step('Building the site')
  await runQuietly('next', ['build'])
  await writeFile(stampFile, stamp)
}

type SiteOptions = {
  mode?: 'start' | 'dev'
  env?: Record<string, string>
  output?: 'inherit' | 'ignore' | 'pipe'
  /** As `npm start` in the documented service, which trades some speed of rendering for memory. */
  frugal?: boolean
}

const FRUGAL_FLAGS = ['--heap-growing-percent=15', '--max-semi-space-size=4']

/** Starts the server on 127.0.0.1 and waits until it is healthy. */
export async function startSite(port: number, options: SiteOptions = {}): Promise<ChildProcess> {
  const { mode = 'start', env, output = 'inherit', frugal } = options
  const address = ['--hostname', '127.0.0.1', '--port', String(port)]
  const isOwnServer = mode === 'start' && !env?.VERCEL
  const site = startProgram(isOwnServer ? 'server' : 'next', isOwnServer ? address : [mode, ...address], {
    env: frugal ? { MALLOC_ARENA_MAX: '2', ...env } : env,
    nodeFlags: [...(frugal ? FRUGAL_FLAGS : []), '--no-warnings', '--import', './scripts/support/exit-with-parent.mjs'],
    stdio: ['pipe', mode === 'start' && output === 'inherit' ? 'ignore' : output, output],
  })
  for (let tries = 0; tries < 1200 && isRunning(site); tries++) {
    const response = await fetch(`http://127.0.0.1:${port}/api/health`).catch(() => null)
    if (response?.ok) return site
    await pause(100)
  }
  throw new Explained('The site did not start.')
}
