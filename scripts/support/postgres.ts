import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as pause } from 'node:timers/promises'
import { newToken } from '@/lib/plumbing/tokens'
import { Explained, onExit } from './command'
import { runSql } from './database'
import { freePort } from './ports'
import { isRunning, stopProcess } from './processes'
import { scratchFolder } from './scratch-shop'

const DEBIAN_HOME = '/usr/lib/postgresql'
const NOBODY = 65_534

/** The folder with PostgreSQL's programs, if it is installed. */
export function findBinaries(): string | undefined {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => Number(b) - Number(a)) : []
  const found = [
    ...(process.env.PATH ?? '').split(path.delimiter).filter(Boolean),
    ...versions.map((version) => path.join(DEBIAN_HOME, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(path.join(folder, name))))
  return found && path.resolve(found)
}

export type Postgres = {
  url: string
  /** Emits each line that the server logs. */
  log: EventEmitter<{ line: [string] }>
  /** Stops it with no checkpoint, so that the next start has to recover from the write-ahead log. */
  crash: () => Promise<void>
  start: () => Promise<void>
  /** Holds it still during `work`, with its connections open. */
  hang: (work: () => Promise<void>) => Promise<void>
}

/** A real PostgreSQL server on 127.0.0.1 that is gone, with its data, when the command ends. */
export async function startPostgres({ fsync = true } = {}): Promise<Postgres> {
  const binaries = findBinaries() ?? ''
  if (!binaries)
    throw new Explained(
      `This needs PostgreSQL: install it, so that initdb and postgres are on PATH or in ${DEBIAN_HOME}.`,
    )
  const cwd = await scratchFolder()
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (owner) chownSync(cwd, owner.uid, owner.gid)

  const password = newToken()
  writeFileSync(path.join(cwd, 'password'), password)
  if (owner) chownSync(path.join(cwd, 'password'), owner.uid, owner.gid)
  const setUp = '-D data -U postgres -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync'
  const made = spawnSync(path.join(binaries, 'initdb'), setUp.split(' '), { cwd, ...owner, encoding: 'utf8' })
  if (made.status !== 0) throw new Explained(`initdb failed: ${made.error?.message ?? made.stderr}`)

  const port = await freePort()
  const url = `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`
  const log: Postgres['log'] = new EventEmitter()
  let server: ChildProcess | undefined

  async function start(): Promise<void> {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', `fsync=${String(fsync)}`]
    const child = spawn(path.join(binaries, 'postgres'), args, { cwd, ...owner, stdio: ['ignore', 'ignore', 'pipe'] })
    server = child
    let lastLine = ''
    createInterface(child.stderr).on('line', (line) => log.emit('line', (lastLine = line)))
    for (let tries = 0; tries < 600 && isRunning(child); tries++) {
      if (await runSql(url, 'SELECT 1').catch(() => null)) return
      await pause(100)
    }
    throw new Explained(`PostgreSQL did not start: ${lastLine}`)
  }

  async function crash(): Promise<void> {
    if (server) await stopProcess(server, 'SIGQUIT')
  }

  async function hang(work: () => Promise<void>): Promise<void> {
    const others = 'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()'
    const processes = [server, ...(await runSql<{ pid: number }>(url, others))]
    const pids = processes.map((each) => String(each?.pid))
    // Unlike process.kill, the command goes on past a connection that has ended since it was listed.
    spawnSync('kill', ['-STOP', ...pids])
    await work().finally(() => spawnSync('kill', ['-CONT', ...pids]))
  }

  onExit(crash)
  await start()
  return { url, log, crash, start, hang }
}
