import { z } from 'zod'
import { db } from '@/lib/plumbing/db'
import { env } from '@/lib/plumbing/env'
import type { Instances } from './instances'
import { claim } from './report'
import { SURNAME, type Shop } from './stock-up'

// What Next.js says of itself before any of the shop's code has been loaded.
const GREETING = /✓ Running next\.config/

const ADDRESSES_AND_KEYS = /\S@\S|\b\d{1,3}(\.\d{1,3}){3}\b|\w:\/\/|\b(cs|sk|whsec|re)_\w/

/** A place in the code, as a stack names it. Its `file://` and `@prisma` are no addresses. */
const PLACE_IN_CODE = /(file:\/\/)?\/[^\s"]*\.[cm]?js:\d+:\d+/g

const entry = z.object({
  time: z.iso.datetime(),
  level: z.enum(['info', 'error']),
  event: z.string(),
  action: z.string().optional(),
  route: z.string().optional(),
  stack: z.array(z.string()).optional(),
})

function entryOf(line: string): z.infer<typeof entry> | undefined {
  try {
    return entry.parse(JSON.parse(line))
  } catch {
    return undefined
  }
}

export async function checkLogs({ accounts, owner }: Shop, instances: Instances): Promise<void> {
  const lines = instances.flatMap(({ output }) => output).filter((line) => line.trim() !== '' && !GREETING.test(line))
  const loose = lines.filter((line) => !entryOf(line))
  const entries = lines.flatMap((line) => entryOf(line) ?? [])
  const fromNext = entries.filter(({ event }) => event === 'server.error')
  claim(
    'Logs are structured',
    loose.length === 0 && fromNext.length > 0,
    loose[0]
      ? `${loose.length} lines are not, such as ${loose[0]}`
      : `${lines.length} lines, ${fromNext.length} from Next.js`,
  )

  const fromActions = entries.filter(({ event }) => event === 'action.failed')
  const vague = [
    ...fromActions.filter(({ action, stack }) => !action?.includes('.ts#') || !stack?.length),
    ...fromNext.filter(({ route, stack }) => !route || !stack?.length),
  ]
  claim(
    'A logged error names its action or route, and has its stack',
    vague.length === 0 && fromActions.length > 0,
    vague[0]
      ? `${vague.length} do not, such as ${JSON.stringify(vague[0])}`
      : `${fromActions.length + fromNext.length} errors`,
  )

  const secrets = [
    env().AUTH_SECRET,
    env().CRON_SECRET ?? env().AUTH_SECRET,
    new URL(env().DATABASE_URL).password,
    SURNAME,
    ...(await db().giftCard.findMany()).flatMap(({ code, scanToken, printToken }) => [code, scanToken, printToken]),
    ...[...accounts, owner].map(({ cookie }) => cookie.slice(-40)),
    ...(await db().login.findMany()).map(({ id }) => id),
  ]
  const leaks = lines.filter(
    (line) =>
      ADDRESSES_AND_KEYS.test(line.replace(PLACE_IN_CODE, '')) || secrets.some((secret) => line.includes(secret)),
  )
  claim(
    'Logs hold no secrets, tokens or addresses',
    leaks.length === 0 && lines.length > 0,
    leaks[0] ? `${leaks.length} lines do, such as ${leaks[0]}` : `${lines.length} lines searched`,
  )
}
