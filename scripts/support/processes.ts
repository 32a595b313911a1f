import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { Explained, onExit } from './command'

const PROGRAMS = {
  next: 'node_modules/next/dist/bin/next',
  server: 'server.mjs',
  prisma: 'node_modules/prisma/build/index.js',
  vitest: 'node_modules/vitest/vitest.mjs',
  playwright: 'node_modules/@playwright/test/cli.js',
}

type Program = keyof typeof PROGRAMS
type Options = Omit<SpawnOptions, 'env'> & { env?: Record<string, string>; nodeFlags?: string[] }

export const isRunning = (child: ChildProcess): boolean => child.exitCode === null && child.signalCode === null

export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  if (!isRunning(child)) return
  const insist = setTimeout(() => child.kill('SIGKILL'), 5000)
  child.kill(signal)
  await once(child, 'exit')
  clearTimeout(insist)
}

export function startProgram(program: Program, args: string[], { env, nodeFlags = [], ...options }: Options = {}) {
  const child = spawn(process.execPath, [...nodeFlags, PROGRAMS[program], ...args], {
    stdio: 'inherit',
    ...options,
    env: { ...process.env, ...env },
  })
  onExit(() => stopProcess(child))
  return child
}

/** Runs to the end, and shows the output only if it fails. */
export async function runQuietly(program: Program, args: string[], env?: Record<string, string>): Promise<void> {
  const child = startProgram(program, args, { env, stdio: 'pipe' })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += String(chunk)))
  await once(child, 'close')
  if (child.exitCode !== 0) throw new Explained(`${output}\n${program} ${args.join(' ')} failed.`)
}
