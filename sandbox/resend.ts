import { z } from 'zod'
import { dashboardOf } from './dashboard'
import { json, newId, type Routes } from './http'
import { onceForKey } from './idempotency'

const oneLine = z.string().regex(/^[^\r\n]+$/)

const mailSchema = z.object({
  from: oneLine.regex(/^([^<>]+ <[^<>@\s]+@[^<>@\s]+>|[^<>@\s]+@[^<>@\s]+)$/),
  to: z.email(),
  reply_to: z.email().optional(),
  subject: oneLine,
  text: z.string().min(1),
  html: z.string().min(1),
})

const refusal = (statusCode: number, name: string, message: string) => json({ statusCode, name, message }, statusCode)

const withKey =
  (handle: Routes[string]): Routes[string] =>
  (call, sandbox) =>
    call.headers.authorization === `Bearer ${sandbox.keys.resend}`
      ? handle(call, sandbox)
      : refusal(403, 'invalid_api_key', 'API key is invalid')

export const resendRoutes: Routes = {
  'POST /emails': withKey((call, { state }) => {
    const mail = mailSchema.safeParse(JSON.parse(String(call.body)))
    if (!mail.success) return refusal(422, 'validation_error', z.prettifyError(mail.error))
    const accept = () => {
      const { to, reply_to: replyTo, subject, text, html } = mail.data
      const id = newId('mail')
      state.mails.push({ id, to, replyTo, subject, text, html })
      return json({ id })
    }
    return onceForKey(call, state, accept) ?? refusal(409, 'invalid_idempotent_request', 'Key used with another mail')
  }),

  'GET /domains': withKey((_call, sandbox) => {
    const { domains, sendingOnlyKey } = dashboardOf(sandbox)
    if (sendingOnlyKey) return refusal(401, 'restricted_api_key', 'This API key is restricted to only send emails')
    return json({ object: 'list', has_more: false, data: domains })
  }),
}
