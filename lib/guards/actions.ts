import { updateTag } from 'next/cache'
import { unstable_rethrow } from 'next/navigation'
import type { z } from 'zod'
import { currentUser, type Viewer } from '@/lib/auth/current-user'
import { deliverMailSoon } from '@/lib/mail/deliver-soon'
import { expireOutdatedPagesNow } from '@/lib/plumbing/cache/pages'
import { runOnce, submissionKey } from '@/lib/plumbing/forms/once'
import { readForm, typedText } from '@/lib/plumbing/forms/read-form'
import {
  HONEYPOT,
  NOT_ALLOWED,
  NOT_LOGGED_IN,
  UNKNOWN_FAILURE,
  type Action,
  type Failure,
  type FieldErrors,
  type Result,
} from '@/lib/plumbing/forms/result'
import { throttled, type NetworkLimit, type PersonalLimit } from '@/lib/plumbing/forms/throttle'
import { clientAddress } from '@/lib/plumbing/http/client-address'
import { log } from '@/lib/plumbing/log'
import { Refusal } from '@/lib/plumbing/refusal'

/** A text, or one that depends on what was sent, before that has been checked. */
type Wording = string | ((given: unknown) => string)

/** A text, or one that is worded from what the handler did. Give `outcome` its type where the options come first. */
export type Success<Data, Input> = string | ((outcome: Data, input: Input) => string)

type Options<Schema extends z.ZodType, Data> = {
  schema: Schema
  success?: Success<Data, z.output<Schema>>
  /** Shown for an unexpected error, and above the fields' own messages unless `invalid` is given. */
  failure?: Wording
  invalid?: Wording
  /** For an action that adds or counts: a retry gets the first outcome again, which must be plain JSON. */
  once?: true | ((input: z.output<Schema>) => boolean)
}

type Handler<Schema extends z.ZodType, Caller, Data> = (input: z.output<Schema>, caller: Caller) => Promise<Data>

function fieldErrors(error: z.ZodError): FieldErrors {
  return Object.fromEntries(error.issues.toReversed().map((issue) => [issue.path.join('.'), issue.message]))
}

function defineAction<Schema extends z.ZodType, Caller, Data>(
  {
    schema,
    success,
    failure = UNKNOWN_FAILURE,
    invalid = 'Kolla de markerade fälten och försök igen.',
    once,
  }: Options<Schema, Data>,
  admit: (sent: unknown) => Promise<Caller>,
  handle: Handler<Schema, Caller, Data>,
  /** Also after a retry, which does not reach `handle`. */
  afterSuccess?: () => void,
): Action<z.input<Schema>, Data> {
  const action = async (...args: unknown[]): Promise<Result<Data>> => {
    const sent = args.at(-1)
    const given = sent instanceof FormData ? readForm(sent) : sent
    const fail = (wording: Wording, fields?: FieldErrors): Failure => ({
      ok: false,
      message: typeof wording === 'function' ? wording(given) : wording,
      fields,
      typed: sent instanceof FormData ? typedText(sent) : undefined,
    })
    try {
      const caller = await admit(sent)
      const input = schema.safeParse(given)
      if (!input.success) return fail(invalid, fieldErrors(input.error))
      deliverMailSoon()
      const work = () => handle(input.data, caller)
      const key = (once === true || once?.(input.data)) && submissionKey(sent)
      const data = await (key ? runOnce(key, input.data, work) : work())
      afterSuccess?.()
      return { ok: true, message: typeof success === 'function' ? success(data, input.data) : success, data }
    } catch (error) {
      unstable_rethrow(error)
      if (error instanceof Refusal) {
        return error.field ? fail(invalid, { [error.field]: error.message }) : fail(error.message)
      }
      // The build names the function after its file and export: see name-actions.mjs.
      log.error('action.failed', error, { action: action.name })
      return fail(failure)
    }
  }
  return action
}

async function loggedInUser(): Promise<Viewer> {
  const user = await currentUser()
  if (!user) throw new Refusal(NOT_LOGGED_IN)
  return user
}

type PublicOptions<Input> = {
  limit: NetworkLimit
  failure?: string
  /** Names a caller who is to be counted apart from the others at her network address. */
  countedAs?: (input: Input) => Promise<string | undefined>
}

/** An action that anyone may call, as often as `limit` allows from one network address. */
export function publicAction<Schema extends z.ZodType, Data>(
  options: Options<Schema, Data> & PublicOptions<z.output<Schema>>,
  handle: Handler<Schema, { address: string }, Data>,
) {
  const admit = async (sent: unknown) => {
    if (sent instanceof FormData && sent.get(HONEYPOT)) throw new Refusal(options.failure ?? UNKNOWN_FAILURE)
    return { address: await clientAddress() }
  }
  return defineAction(options, admit, async (input, caller) => {
    const subject = (await options.countedAs?.(input)) ?? caller.address
    return throttled(options.limit, subject, () => handle(input, caller))
  })
}

/** An action for anyone who is logged in, as often as `limit` allows for one account. */
export function customerAction<Schema extends z.ZodType, Data>(
  options: Options<Schema, Data> & { limit: PersonalLimit },
  handle: Handler<Schema, Viewer, Data>,
) {
  return defineAction(options, loggedInUser, (input, user) =>
    throttled(options.limit, user.id, () => handle(input, user)),
  )
}

async function loggedInAdmin(): Promise<Viewer> {
  const user = await loggedInUser()
  if (user.role !== 'admin') throw new Refusal(NOT_ALLOWED)
  return user
}

/** An action for admins that changes nothing. */
export function adminQuery<Schema extends z.ZodType, Data>(schema: Schema, handle: Handler<Schema, Viewer, Data>) {
  return defineAction({ schema }, loggedInAdmin, handle)
}

/** An action for admins. The pages that it has changed expire, and her browser forgets all that it has kept. */
export function adminAction<Schema extends z.ZodType, Data>(
  options: Options<Schema, Data>,
  handle: Handler<Schema, Viewer, Data>,
) {
  return defineAction(
    options,
    loggedInAdmin,
    (input, admin) => handle(input, admin).finally(expireOutdatedPagesNow),
    // No page has this tag, but any tag empties the browser's router.
    () => updateTag('admin'),
  )
}
