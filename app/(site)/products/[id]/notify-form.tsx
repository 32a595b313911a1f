import { Field } from '@/components/ui/field'
import { Form, FormMessage, Honeypot, SubmitButton, UntilDone } from '@/components/ui/form'
import { notifyMe } from './actions'

export function NotifyForm({ variantId }: { variantId: number }) {
  return (
    <Form action={notifyMe} aria-label="Meddela mig" className="grid gap-3 bg-sand p-4">
      <UntilDone>
        <input type="hidden" name="variantId" value={variantId} />
        <Field
          name="email"
          label="E-post"
          type="email"
          autoComplete="email"
          hint="Du får ett enda mejl, när storleken finns igen."
        />
        <Honeypot />
        <SubmitButton className="button-outline">Meddela mig</SubmitButton>
      </UntilDone>
      <FormMessage />
    </Form>
  )
}
