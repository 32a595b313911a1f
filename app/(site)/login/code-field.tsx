'use client'

import { Field } from '@/components/ui/field'
import { useFailure } from '@/components/ui/form'

/** Appears once the server has asked for the second step. */
export function CodeField() {
  const failure = useFailure()
  return (
    (failure?.fields?.code ?? failure?.typed?.code) !== undefined && (
      <Field name="code" label="Kod" autoComplete="one-time-code" />
    )
  )
}
