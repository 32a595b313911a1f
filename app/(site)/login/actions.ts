'use server'

import { redirect } from 'next/navigation'
import { z } from 'zod'
import { checkPassword, LOGIN_FAILED } from '@/lib/auth/accounts'
import { landingPath } from '@/lib/auth/landing'
import { startSession } from '@/lib/auth/next-auth'
import { publicAction } from '@/lib/forms/actions'
import { currentPassword, email } from '@/lib/forms/fields'
import { Refusal } from '@/lib/refusal'

export const logIn = publicAction(
  {
    schema: z.object({ email, password: currentPassword, redirect: z.string().optional() }),
    limit: 'login',
    failure: LOGIN_FAILED,
  },
  async (input) => {
    const user = await checkPassword(input.email, input.password)
    if (!user) throw new Refusal(LOGIN_FAILED)
    await startSession(user.id)
    redirect(landingPath(user.role, input.redirect, '/'))
  },
)
