import { z } from 'zod'
import { dashboardOf } from '../dashboard'
import { json, newId, type Routes } from '../http'
import { onceForKey } from '../idempotency'
import { endpoint, refusal } from './api'

export const ACCOUNT_OWNER = 'agare@example.com'

const oneLine = z.string().regex(/^[^\r\n]+$/)

const mailSchema = z.object({
  from: oneLine.regex(/^([^<>]+ <[^<>@\s]+@[^<>@\s]+>|[^<>@\s]+@[^<>@\s]+)$/),
  to: z.email(),
  reply_to: z.email().optional(),
  subject: oneLine,
  text: z.string().min(1),
  html: z.string().min(1),
  headers: z.record(z.string(), oneLine).optional(),
})

export const mailRoutes: Routes = {
  'POST /emails': endpoint('sending', (call, sandbox) => {
    const mail = mailSchema.safeParse(JSON.parse(String(call.body)))
    if (!mail.success) return refusal(422, 'validation_error', z.prettifyError(mail.error))
    const { from, to, reply_to: replyTo, subject, text, html, headers } = mail.data
    const { domains, usedQuota } = dashboardOf(sandbox)
    const domain = from.replace(/.*@|>/g, '').toLowerCase()
    if (domain === 'resend.dev') {
      const isAllowed = to === ACCOUNT_OWNER || to.endsWith('@resend.dev')
      if (!isAllowed) return refusal(403, 'validation_error', "The trial sender reaches only the account's owner.")
    } else if (!domains.some(({ name, status }) => name === domain && status.endsWith('verified'))) {
      return refusal(403, 'validation_error', `The ${domain} domain is not verified.`)
    }
    if (usedQuota) return refusal(429, `${usedQuota}_quota_exceeded`, 'The quota is used up.')

    const accept = () => {
      const id = newId('mail')
      sandbox.state.mails.push({ id, to, replyTo, subject, text, html, headers })
      return json({ id })
    }
    const answer = onceForKey(call, sandbox.state, accept)
    return answer ?? refusal(409, 'invalid_idempotent_request', 'Key used with another mail')
  }),

  'GET /domains': endpoint('full access', (_call, sandbox) =>
    json({ object: 'list', has_more: false, data: dashboardOf(sandbox).domains }),
  ),
}
