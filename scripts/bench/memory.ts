import { execFileSync, type ChildProcess } from 'node:child_process'
import { printFigure } from './figures'

const MOST_MIB = 400

export const residentMiB = ({ pid }: ChildProcess): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024

export function measureMemory(when: string, { server, startMiB }: { server: ChildProcess; startMiB: number }): void {
  const now = residentMiB(server)
  printFigure({
    what: `Memory ${when}`,
    measured: `${now.toFixed(0)} MiB`,
    baseline: `${startMiB.toFixed(0)} MiB just after start`,
    target: `≤ ${MOST_MIB} MiB`,
    met: now <= MOST_MIB,
  })
}
