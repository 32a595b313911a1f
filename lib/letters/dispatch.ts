// A letter's way from draft to sent. sending.ts sends the copies.
import { queueMail } from '@/lib/mail/outbox'
import { PRIORITIES } from '@/lib/mail/priorities'
import { db, transaction, type Tx } from '@/lib/plumbing/db'
import { GONE } from '@/lib/plumbing/db/save-record'
import type { Letter } from '@/lib/plumbing/db/types'
import { Refusal } from '@/lib/plumbing/refusal'
import { someOf } from '@/lib/plumbing/text'
import { DAY, fromNow, HOUR } from '@/lib/plumbing/time'
import { missingSellerDetails } from '@/lib/settings/derived'
import { readSettings } from '@/lib/settings/store'
import { canBeEdited, lockLetter } from './edit-letters'
import { renderLetter } from './render'

const LARGEST_MAIL_BYTES = 90_000

export const CONFIRMED = { confirmedAt: { not: null } }

export const isTested = ({ testedVersion, version }: Pick<Letter, 'testedVersion' | 'version'>): boolean =>
  testedVersion === version

export const testTopic = (id: number): string => `letter-test:${id}`

export async function sendTest(id: number, to: string): Promise<void> {
  const letter = await db().letter.findUnique({ where: { id } })
  if (!letter) throw new Refusal(GONE)
  const { html, text } = await renderLetter(letter)
  if (Buffer.byteLength(html) > LARGEST_MAIL_BYTES) {
    throw new Refusal('Brevet är så långt att Gmail skulle klippa av slutet. Korta det, eller ta bort några länkar.')
  }
  await transaction(async (tx) => {
    await tx.letter.updateMany({ where: { id }, data: { testedVersion: letter.version } })
    const message = {
      subject: `Prov: ${letter.subject}`,
      html,
      text,
      topic: testTopic(id),
      expiresAt: fromNow(HOUR),
    }
    await queueMail(tx, 'other', { to, ...message })
  })
}

/** Those who are on the list at this moment each get a row in the outbox, once. */
async function begin(tx: Tx, id: number): Promise<void> {
  const now = new Date()
  const recipients = await tx.$executeRaw`
    INSERT INTO "Mail" (id, "to", subject, text, html, priority, "nextAttemptAt", "createdAt", "letterId", "subscriberId")
    SELECT gen_random_uuid(), '', '', '', '', ${PRIORITIES.letter}, ${now}, ${now}, ${id}, id
    FROM "Subscriber" WHERE "confirmedAt" IS NOT NULL ORDER BY id FOR KEY SHARE`
  await tx.letter.update({ where: { id }, data: { state: 'sending', recipients } })
}

/** Sends a draft now or at `sendAt`, or goes on with a letter that was stopped. */
export function sendLetter(id: number, sendAt: Date | null): Promise<void> {
  return transaction(async (tx) => {
    const letter = await lockLetter(tx, id)
    if (!canBeEdited(letter)) throw new Refusal('Brevet är redan på väg eller skickat. Ladda om sidan.')
    if (!isTested(letter)) throw new Refusal('Skicka först ett prov till dig själv, av brevet som det ser ut nu.')
    const missing = missingSellerDetails(await readSettings(tx))
    if (missing.length > 0) {
      throw new Refusal(`Ett nyhetsbrev måste visa vem det är från. Fyll i under Inställningar: ${someOf(missing)}.`)
    }
    if (letter.state === 'stopped') {
      await tx.letter.update({ where: { id }, data: { state: 'sending' } })
      return
    }
    if (sendAt && (sendAt < new Date() || sendAt > fromNow(366 * DAY))) {
      throw new Refusal('Välj en tid från nu till ett år fram.', 'sendAt')
    }
    if (!sendAt && !(await tx.subscriber.count({ where: CONFIRMED })))
      throw new Refusal('Ingen har bekräftat sin prenumeration än.')
    await tx.letter.update({ where: { id }, data: { state: 'scheduled', sendAt: sendAt ?? new Date() } })
    if (!sendAt) await begin(tx, id)
  })
}

export async function beginDueLetters(): Promise<void> {
  const due = { state: 'scheduled', sendAt: { lte: new Date() } } as const
  for (const { id } of await db().letter.findMany({ where: due, select: { id: true } })) {
    await transaction(async (tx) => {
      const { count } = await tx.letter.updateMany({ where: { id, ...due }, data: { state: 'sending' } })
      if (count > 0) await begin(tx, id)
    })
  }
}

/** One that has not begun becomes a draft again. Gives the letter as it is afterwards. */
export function stopLetter(id: number): Promise<Letter> {
  return transaction(async (tx) => {
    const letter = await lockLetter(tx, id)
    if (letter.state === 'scheduled') return tx.letter.update({ where: { id }, data: { state: 'draft', sendAt: null } })
    if (letter.state !== 'sending') return letter
    // Its failures must neither hold up other mail nor be shown as today's.
    await tx.mail.updateMany({
      where: { letterId: id, lastError: { not: null } },
      data: { slowdowns: 0, lastError: null },
    })
    return tx.letter.update({ where: { id }, data: { state: 'stopped' } })
  })
}
