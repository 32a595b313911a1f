import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { newcomer, type Newcomer } from './install/newcomer'
import { requireCleanPackage } from './install/package-contents'
import { tryDemo } from './install/try-demo'
import { Explained, runCommand, step } from './support/command'
import { scratchFolder } from './support/scratch-shop'

const AWKWARD_NAME = 'Åsas nya salong på nätet'

function unpack(user: Newcomer, folder: string): void {
  const listing = execFileSync('npm', ['pack', '--json', '--pack-destination', user.home], { encoding: 'utf8' })
  const [{ filename, files }] = JSON.parse(listing) as [{ filename: string; files: { path: string }[] }]
  requireCleanPackage(files.map((file) => file.path))
  user.takeHome()
  user.run('tar', ['-xzf', filename, '-C', folder, '--strip-components=1'])
}

function clone(user: Newcomer, folder: string): void {
  // Git will not read a repository that another user owns, so she gets a copy.
  const origin = path.join(user.home, 'lyster.git')
  execFileSync('git', ['clone', '--quiet', '--bare', '--no-hardlinks', '.', origin])
  user.takeHome()
  user.run('git', ['clone', '--quiet', pathToFileURL(origin).href, folder])
}

await runCommand(async () => {
  if (!existsSync('.git')) throw new Explained('The install check needs a git checkout.')
  const user = newcomer(await scratchFolder())

  for (const [source, obtain] of Object.entries({ package: unpack, clone })) {
    const folder = path.join(user.home, AWKWARD_NAME, source)
    step(`Running the demo from the ${source}, as ${user.name}, in ${folder}`)
    mkdirSync(folder, { recursive: true })
    obtain(user, folder)
    await tryDemo(user, folder)
    const changes = source === 'clone' && user.run('git', ['-C', folder, 'status', '--porcelain'])
    if (changes) throw new Explained(`The demo changed the clone:\n${changes}`)
  }
  console.log('The package and the clone both run the demo.')
})
