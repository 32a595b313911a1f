import { Field } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { savePassword } from './actions'

export function PasswordForm() {
  return (
    <Form action={savePassword} clears aria-label="Lösenordsbyte">
      <Field name="currentPassword" label="Nuvarande lösenord" type="password" autoComplete="current-password" />
      <Field
        name="password"
        label="Nytt lösenord"
        type="password"
        autoComplete="new-password"
        hint="Minst 10 tecken."
      />
      <FormMessage />
      <SubmitButton>Byt lösenord</SubmitButton>
    </Form>
  )
}
