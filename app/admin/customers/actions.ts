'use server'

import { redirect } from 'next/navigation'
import { z } from 'zod'
import { CUSTOMERS_PATH } from '@/lib/customers/names'
import { NOTE_LENGTH, saveNote } from '@/lib/customers/notes'
import { adminAction } from '@/lib/guards/actions'
import { checkbox, id, optionalText } from '@/lib/plumbing/forms/fields'
import { formVersion } from '@/lib/plumbing/forms/record-fields'
import { eraseCustomer } from '@/lib/privacy/own-data'

export const saveCustomerNote = adminAction(
  {
    schema: z.object({ userId: id, ...formVersion, text: optionalText(NOTE_LENGTH) }),
    success: (_outcome, { text }) => (text ? 'Anteckningen är sparad.' : 'Anteckningen är tom.'),
  },
  saveNote,
)

export const erase = adminAction(
  {
    schema: z.object({ id, asked: checkbox.refine(Boolean, 'Kryssa i rutan för att radera.') }),
    failure: 'Kunden kunde inte raderas. Försök igen om en stund.',
  },
  async (input) => {
    await eraseCustomer(input.id)
    redirect(CUSTOMERS_PATH)
  },
)
