import { NewPasswordField } from '@/components/account/new-password-field'
import { Field } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { savePassword } from './actions'

export function PasswordForm() {
  return (
    <Form action={savePassword} clears aria-label="Lösenordsbyte">
      <Field name="currentPassword" label="Nuvarande lösenord" type="password" autoComplete="current-password" />
      <NewPasswordField />
      <FormMessage />
      <SubmitButton>Byt lösenord</SubmitButton>
    </Form>
  )
}
