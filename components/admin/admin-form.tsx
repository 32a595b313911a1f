'use client'

import { useState, type ComponentProps } from 'react'
import { Checkbox } from '@/components/ui/field'
import { Form, useFailure } from '@/components/ui/form'
import { toast } from '@/components/ui/toaster'
import { uploadsFinished } from './upload'

export const newSubmissionKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')

// Made in the browser, so that a page which Back brings out of a cache does not reuse a key.
function fillInKey(input: HTMLInputElement | null): void {
  if (input) input.value ||= newSubmissionKey()
}

/** Sends the value that the form was opened with, although the page around it may be rendered anew. */
export function AsOpened({ name, value }: { name: string; value: string | number }) {
  const [first] = useState(value)
  return <input type="hidden" name={name} value={first} />
}

/** Offered once the server has said that the form is stale, so that what she typed need not be lost. */
export function OverwriteChoice() {
  return (
    useFailure()?.fields?.overwrite && <Checkbox name="overwrite" label="Spara ändå, och ersätt den andra ändringen" />
  )
}

/** A form that saves once however often it is sent, confirms in words, and then starts afresh from what is stored. */
export function AdminForm<Data>({ onSuccess, children, ...props }: ComponentProps<typeof Form<Data>>) {
  const [round, setRound] = useState(0)
  return (
    <Form
      key={round}
      before={uploadsFinished}
      onSuccess={(result) => {
        if (result.message) toast(result.message)
        setRound(round + 1)
        onSuccess?.(result)
      }}
      {...props}
    >
      <input type="hidden" name="submission" ref={fillInKey} />
      {children}
    </Form>
  )
}
