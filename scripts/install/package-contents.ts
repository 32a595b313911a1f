import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { Explained } from '../support/command'

// npm leaves this one out of every package.
const NEVER_PACKED = '.gitignore'

/** A package holds the files that git does not ignore: no secrets, data, builds or generated code. */
export function requireCleanPackage(packed: string[]): void {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
  const source = execFileSync('git', listing, { encoding: 'utf8' }).split('\0').filter(existsSync)
  const faults = [
    ...packed.filter((file) => !source.includes(file)).map((file) => `should not hold ${file}`),
    ...source.filter((file) => file !== NEVER_PACKED && !packed.includes(file)).map((file) => `lacks ${file}`),
  ]
  if (faults.length > 0) throw new Explained(faults.map((fault) => `The package ${fault}`).join('\n'))
}
