'use server'

import { refresh } from 'next/cache'
import { redirect } from 'next/navigation'
import { z } from 'zod'
import { HAS_PASSWORD_NOW, proveAddress, requestConfirmationCode } from '@/lib/auth/confirmation'
import type { Viewer } from '@/lib/auth/current-user'
import { cancelEmailChange } from '@/lib/auth/email-change'
import { removeLoginCookie } from '@/lib/auth/next-auth'
import { changePassword, updateProfile } from '@/lib/auth/profile'
import { customerAction } from '@/lib/guards/actions'
import { CODE_MINUTES } from '@/lib/legal/retention'
import { expireOutdatedPages } from '@/lib/plumbing/cache/pages'
import {
  email,
  mailedCode,
  newPassword,
  optionalLine,
  optionalPassword,
  orBlank,
  phone,
} from '@/lib/plumbing/forms/fields'
import { throttle } from '@/lib/plumbing/forms/throttle'
import { clientAddress } from '@/lib/plumbing/http/client-address'
import { Refusal } from '@/lib/plumbing/refusal'
import { eraseAccount } from '@/lib/privacy/own-data'

const confirmation = z.object({ currentPassword: optionalPassword, code: mailedCode })

function secretOf(user: Viewer, { currentPassword, code }: z.output<typeof confirmation>): string {
  // A page from before she chose a password has no field for it.
  if (user.hasPassword && code) throw new Refusal(HAS_PASSWORD_NOW)
  return user.hasPassword ? currentPassword : code
}

export const askForCode = customerAction(
  {
    schema: z.unknown(),
    limit: 'account',
    once: true,
    success: `Vi mejlar en kod. Den gäller i ${CODE_MINUTES} minuter.`,
  },
  (_input, user) => requestConfirmationCode(user),
)

export const confirmAddress = customerAction(
  {
    schema: z.object({ code: mailedCode }),
    limit: 'account',
    success: 'Adressen är bekräftad, och ditt lösenord gäller som förut.',
  },
  ({ code }, user) => proveAddress(user, code),
)

export const saveProfile = customerAction(
  {
    schema: confirmation.extend({
      firstName: optionalLine(60),
      lastName: optionalLine(60),
      phone: orBlank(phone, ''),
      email,
    }),
    limit: 'account',
    success: (newEmail: string | null) =>
      newEmail
        ? `Sparat. Adressen byts när du har bekräftat med länken som vi mejlar till ${newEmail}.`
        : 'Dina uppgifter är uppdaterade!',
    failure: 'Uppgifterna kunde inte uppdateras. Försök igen senare.',
  },
  async ({ currentPassword, code, ...profile }, user) => {
    const emailChanges = profile.email !== user.email
    if (emailChanges) await throttle('emailChange', await clientAddress())
    const newEmail = await updateProfile(user, profile, emailChanges ? secretOf(user, { currentPassword, code }) : '')
    // Her reviews carry her name.
    await expireOutdatedPages()
    refresh()
    return newEmail
  },
)

export const keepEmail = customerAction({ schema: z.unknown(), limit: 'account' }, async (_input, user) => {
  await cancelEmailChange(user.id)
  refresh()
})

export const savePassword = customerAction(
  {
    schema: confirmation.extend({ password: newPassword }),
    limit: 'account',
    success: (hadOne: boolean) => `Lösenordet är ${hadOne ? 'ändrat' : 'sparat'}, och du är utloggad på andra enheter.`,
  },
  async (input, user) => {
    await changePassword(user, secretOf(user, input), input.password)
    refresh()
    return user.hasPassword
  },
)

export const erase = customerAction({ schema: confirmation, limit: 'account' }, async (input, user) => {
  await eraseAccount(user, secretOf(user, input))
  await removeLoginCookie()
  await expireOutdatedPages()
  redirect('/')
})
