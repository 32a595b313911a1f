import { once } from 'node:events'
import { ensureChromium } from './support/chromium'
import { Explained, runCommand, step } from './support/command'
import { startProgram } from './support/processes'

async function run(title: string, ...command: Parameters<typeof startProgram>): Promise<void> {
  step(title)
  const [code] = (await once(startProgram(...command), 'exit')) as [number | null]
  if (code !== 0) throw new Explained(`${title} failed.`)
}

await runCommand(async () => {
  await ensureChromium()
  await run('Unit and integration tests', 'vitest', ['run'])
  await run('Browser tests', 'playwright', ['test'])
  if (!process.env.TEST_DATABASE_URL) {
    console.log(`
Not proved: the tests whose titles begin with "race:". They passed, but the embedded database runs one
transaction at a time, so nothing raced. Set TEST_DATABASE_URL to a PostgreSQL server to prove them:
`)
    await run('Races that were not proved', 'vitest', ['list', '--testNamePattern', 'race:'])
  }
})
