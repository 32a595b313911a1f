'use client'

import {
  createContext,
  use,
  useActionState,
  useEffect,
  useRef,
  useState,
  useTransition,
  type ChangeEvent,
  type ComponentProps,
  type ReactNode,
  type SubmitEvent,
} from 'react'
import {
  HONEYPOT,
  MAX_FORM_BYTES,
  TOO_LARGE,
  type Failure,
  type FormAction,
  type Result,
} from '@/lib/plumbing/forms/result'
import { attempt } from './attempt'
import { emptyPasswords, unfold } from './form-controls'
import { Notice } from './notice'
import { coverLastTap, useCoverAfter } from './tap-shield'
import { toast } from './toaster'
import { DraftContext, useDraft } from './use-draft'

const FormState = createContext<{ result: Result | null; pending: boolean }>({ result: null, pending: false })

export const useResult = (): Result | null => use(FormState).result

export function useFailure(): Failure | null {
  const result = useResult()
  return result?.ok === false ? result : null
}

type Props<Data> = Omit<ComponentProps<'form'>, 'action'> & {
  action: FormAction<Data>
  onSuccess?: (result: { message?: string; data: Data }) => void
  /** Empties the fields after a success. They are never emptied after a failure. */
  clears?: boolean
  /** Something to wait for before the fields are read. A text that it gives is why the form cannot be sent. */
  before?: (form: HTMLFormElement) => Promise<string | undefined>
  /** Shown on the next page, when the action succeeds by redirecting. */
  redirectNotice?: string
  /** Lets the draft come back although what the form opens with has changed. Null keeps no draft. */
  draftName?: string | null
  /** For a form in steps, whose draft is kept until the last. */
  isLastStep?: (data: Data) => boolean
}

function refuseOversize(fields: FormData): Failure | undefined {
  if (new Blob([...fields.values()]).size <= MAX_FORM_BYTES) return
  const sizeOf = (name: string) => new Blob(fields.getAll(name)).size
  const [longest = ''] = [...fields.keys()].sort((a, b) => sizeOf(b) - sizeOf(a))
  return { ok: false, message: TOO_LARGE, fields: { [longest]: 'Texten är för lång.' } }
}

export function Form<Data>({
  action,
  onSuccess,
  onChange,
  clears,
  before,
  redirectNotice,
  draftName,
  isLastStep = () => true,
  className = 'grid gap-5',
  children,
  ...props
}: Props<Data>) {
  const [resultWithoutScript, submitWithoutScript] = useActionState<Result<Data> | null, FormData>(action, null)
  const [result, setResult] = useState(resultWithoutScript)
  const [pending, startTransition] = useTransition()
  const form = useRef<HTMLFormElement>(null)
  const sending = useRef(false)
  const work = useDraft(form, draftName)
  useCoverAfter(pending)

  async function send(element: HTMLFormElement, submitter: HTMLElement | null): Promise<Result<Data>> {
    const obstacle = await before?.(element)
    if (obstacle) return { ok: false, message: obstacle }
    const fields = new FormData(element, submitter)
    fields.set('submission', work.draft.submissionKey())
    return refuseOversize(fields) ?? attempt(() => action(null, fields))
  }

  // We submit it ourselves, because React would empty the form whatever the result.
  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    event.stopPropagation()
    if (sending.current) return
    sending.current = true
    const { currentTarget: element, nativeEvent } = event
    startTransition(async () => {
      const outcome = await send(element, nativeEvent.submitter)
        .catch((redirect: unknown) => {
          work.finish()
          if (redirectNotice) toast(redirectNotice)
          throw redirect
        })
        .finally(() => {
          sending.current = false
          coverLastTap()
        })
      setResult(outcome)
      if (!outcome.ok) return
      if (isLastStep(outcome.data)) work.finish()
      if (clears) element.reset()
      emptyPasswords(element)
      // In the action's transition, so that what it starts is rendered together with the refreshed page.
      startTransition(() => onSuccess?.(outcome))
    })
  }

  function keepDraft(event: ChangeEvent<HTMLFormElement>) {
    const control = event.target as EventTarget as HTMLInputElement
    if (control.name && control.form === event.currentTarget) work.draft.keep()
    onChange?.(event)
  }

  function startOver() {
    work.startOver()
    setResult(null)
  }

  useEffect(() => {
    if (result?.ok !== false) return
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid=true]')
    if (field) {
      unfold(field)
      field.focus()
    } else {
      // A pinned button can be screens away from its message.
      const alerts = [...(form.current?.querySelectorAll('[role=alert]') ?? [])]
      alerts.at(-1)?.scrollIntoView({ block: 'nearest' })
    }
  }, [result])

  return (
    <FormState value={{ result, pending }}>
      <form
        ref={form}
        action={submitWithoutScript}
        onSubmit={submit}
        onChange={keepDraft}
        noValidate
        className={className}
        {...props}
      >
        <DraftContext key={work.round} value={{ ...work, startOver }}>
          {children}
        </DraftContext>
      </form>
    </FormState>
  )
}

/** What the last submission came to. It keeps its room during the next, so that the button under it stays put. */
export function FormMessage({ failureOnly, className = '' }: { failureOnly?: boolean; className?: string }) {
  const { result, pending } = use(FormState)
  if (!result?.message || (result.ok && failureOnly)) return null
  return (
    // The key has a screen reader say it again, also when it is the same.
    <Notice
      key={String(pending)}
      tone={result.ok ? 'good' : 'problem'}
      className={pending ? `invisible ${className}` : className}
    >
      {result.message}
    </Notice>
  )
}

/** The part of a form that has no use once it has succeeded. */
export function UntilDone({ children }: { children: ReactNode }): ReactNode {
  return use(FormState).result?.ok ? null : children
}

export function SubmitButton({ className = 'button', ...props }: ComponentProps<'button'>) {
  return <button type="submit" aria-busy={use(FormState).pending} className={className} {...props} />
}

/** A field that only a robot fills in. */
export function Honeypot(): ReactNode {
  return (
    <div hidden>
      <input name={HONEYPOT} tabIndex={-1} autoComplete="off" aria-label="Lämna tomt" />
    </div>
  )
}
