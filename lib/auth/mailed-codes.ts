import { randomInt } from 'node:crypto'
import { CODE_MINUTES } from '@/lib/legal/retention'
import { dropMail, queueMail } from '@/lib/mail/outbox'
import type { MailBody } from '@/lib/mail/render'
import { transaction, type Tx } from '@/lib/plumbing/db'
import type { MailedCode } from '@/lib/plumbing/db/types'
import { keyedDigest } from '@/lib/plumbing/encryption'
import { forgetTries, throttle } from '@/lib/plumbing/forms/throttle'
import { Refusal } from '@/lib/plumbing/refusal'
import { fromNow, MINUTE } from '@/lib/plumbing/time'

const DIGITS = 6
const TRIES = 5

export const CODE_ENDED = 'Koden gäller inte längre. Be om en ny.'
const TOO_MANY_CODES = 'Vi har redan fått flera önskemål om en kod till den adressen, så vi mejlar ingen ny.'

type CodeRequest = Pick<MailedCode, 'requestId' | 'email'>
export type CodeLetter = MailBody & { subject: string }

const topicOf = (requestId: string) => `code:${requestId}`
const hashOf = (requestId: string, code: string) => keyedDigest(`${requestId} ${code}`)
const live = (requestId: string) => ({ requestId, spent: false, expiresAt: { gt: new Date() } })

const lockRequest = (tx: Tx, requestId: string) => tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${requestId}))`

/** Each code is a mail and a few guesses, so they are counted both by who asks and by where they go. */
export async function countCode(asker: string, recipient: string): Promise<void> {
  await throttle('codesInARow', asker, TOO_MANY_CODES)
  await throttle('codesOfAsker', asker, TOO_MANY_CODES)
  await throttle('codesToAddress', recipient, TOO_MANY_CODES)
}

/** For an asker who has shown that the address is hers. What others have asked for still counts. */
export async function forgetCodesOf(asker: string): Promise<void> {
  await forgetTries('codesInARow', asker)
  await forgetTries('codesOfAsker', asker)
}

/** The request's earlier codes go on working, since the mail that arrives first may be the oldest. */
export async function mailCode(tx: Tx, { requestId, email }: CodeRequest, write: (code: string) => CodeLetter) {
  // Two at once would deadlock over the unsent mail that each replaces.
  await lockRequest(tx, requestId)
  const code = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0')
  const expiresAt = fromNow(CODE_MINUTES * MINUTE)
  await tx.mailedCode.create({ data: { requestId, email, codeHash: hashOf(requestId, code), expiresAt } })
  await queueMail(tx, 'code', { to: email, topic: topicOf(requestId), expiresAt, ...write(code) })
}

/** A try counts against every code that it is compared with, so asking for more codes buys no more guesses at each. */
export async function checkCode(requestId: string, code: string): Promise<MailedCode> {
  if (code.length !== DIGITS) throw new Refusal('Skriv de sex siffrorna från mejlet.', 'code')
  const tried = await transaction(async (tx) => {
    await lockRequest(tx, requestId)
    return tx.mailedCode.updateManyAndReturn({
      where: { ...live(requestId), tries: { lt: TRIES } },
      data: { tries: { increment: 1 } },
    })
  })
  const match = tried.find(({ codeHash }) => codeHash === hashOf(requestId, code))
  if (match) return match
  if (tried.length === 0) throw new Refusal(CODE_ENDED, 'code')
  const mayTryAgain = tried.some(({ tries }) => tries < TRIES)
  const advice = mayTryAgain ? 'Kolla siffrorna i det senaste mejlet.' : 'Det var sista försöket, så be om en ny.'
  throw new Refusal(`Koden stämmer inte. ${advice}`, 'code')
}

/** Ends a checked code and the others of its request, together with what it allows. Of two at once, one is refused. */
export async function spendCode(tx: Tx, { id, requestId }: MailedCode): Promise<void> {
  await lockRequest(tx, requestId)
  const spent = await tx.mailedCode.updateManyAndReturn({
    where: { requestId, spent: false },
    data: { spent: true },
  })
  if (!spent.some((code) => code.id === id)) throw new Refusal(CODE_ENDED, 'code')
  await dropMail(tx, { topic: topicOf(requestId) })
}

/** Removes the codes of an address, and any unsent mail that holds one. */
export async function removeCodes(tx: Tx, email: string): Promise<void> {
  const requests = await tx.mailedCode.findMany({ where: { email }, distinct: 'requestId' })
  for (const { requestId } of requests) {
    await lockRequest(tx, requestId)
    await dropMail(tx, { topic: topicOf(requestId) })
  }
  await tx.mailedCode.deleteMany({ where: { email } })
}
