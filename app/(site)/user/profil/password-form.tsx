import { NewPasswordField } from '@/components/account/new-password-field'
import { Field } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { savePassword } from './actions'
import { ConfirmationCode } from './confirmation-code'

export function PasswordForm({ hasPassword }: { hasPassword: boolean }) {
  return (
    <Form action={savePassword} clears aria-label="Lösenordsbyte">
      {hasPassword ? (
        <Field name="currentPassword" label="Nuvarande lösenord" type="password" autoComplete="current-password" />
      ) : (
        <ConfirmationCode
          hint="Bekräfta först att det är du. Du kan logga in med kod även när du har ett lösenord."
          required
        />
      )}
      <NewPasswordField />
      <FormMessage />
      <SubmitButton>{hasPassword ? 'Byt lösenord' : 'Spara lösenordet'}</SubmitButton>
      {hasPassword && (
        <Link href="/forgot-password" className="link -my-2 justify-self-start py-3 text-small">
          Glömt lösenordet?
        </Link>
      )}
    </Form>
  )
}
