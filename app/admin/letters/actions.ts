'use server'

import { after } from 'next/server'
import { z } from 'zod'
import { LETTER_LIMITS } from '@/lib/content/model'
import { contentField } from '@/lib/content/schema'
import { adminAction } from '@/lib/guards/actions'
import { recordAction, removeAction } from '@/lib/guards/record-actions'
import { sendLetter, sendTest, stopLetter } from '@/lib/letters/dispatch'
import { removeLetter, saveLetter } from '@/lib/letters/edit-letters'
import { sendLetters } from '@/lib/letters/sending'
import type { Letter } from '@/lib/plumbing/db/types'
import { id, line, localTime, orBlank } from '@/lib/plumbing/forms/fields'
import { recordSchema } from '@/lib/plumbing/forms/record-fields'
import { log } from '@/lib/plumbing/log'
import { formatLongDateTime } from '@/lib/plumbing/time'

export const save = adminAction(
  { schema: recordSchema({ subject: line(120), content: contentField(LETTER_LIMITS) }), success: 'Brevet är sparat.' },
  saveLetter,
)

export const test = adminAction(
  { schema: z.object({ id }), once: true, success: (to: string) => `Provet är på väg till ${to}.` },
  async (letter, admin) => {
    await sendTest(letter.id, admin.email)
    return admin.email
  },
)

const sending = z
  .object({ id, when: z.enum(['now', 'later']), sendAt: orBlank(localTime, null) })
  .refine(({ when, sendAt }) => when === 'now' || sendAt, { path: ['sendAt'], error: 'Välj en dag och ett klockslag.' })
  .transform(({ when, sendAt, ...letter }) => ({ ...letter, sendAt: when === 'later' ? sendAt : null }))

export const send = adminAction(
  {
    schema: sending,
    once: true,
    success: (_: unknown, { sendAt }) =>
      sendAt ? `Brevet skickas den ${formatLongDateTime(sendAt)}.` : 'Utskicket har börjat.',
  },
  async (letter) => {
    await sendLetter(letter.id, letter.sendAt)
    // What this misses, the maintenance job sends.
    after(() => sendLetters().catch((error: unknown) => log.error('letters.failed', error)))
  },
)

function stoppedText({ state }: Pick<Letter, 'state'>): string {
  if (state === 'sent') return 'Brevet hade redan gått till alla.'
  return state === 'draft' ? 'Brevet skickas inte, och är ett utkast igen.' : 'Utskicket är stoppat.'
}

export const stop = recordAction(async (letterId) => ({ state: (await stopLetter(letterId)).state }), {
  success: stoppedText,
})

export const remove = removeAction(removeLetter, { success: 'Borttaget!' })
