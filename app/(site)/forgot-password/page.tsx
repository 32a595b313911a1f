import { FormPage } from '@/components/account/form-page'
import { Field } from '@/components/ui/field'
import { Form, FormMessage, Honeypot, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { privatePage } from '@/lib/seo/metadata'
import { askForResetLink } from './actions'

export const metadata = privatePage('Glömt lösenordet')

export default function ForgotPasswordPage() {
  return (
    <FormPage title="Glömt lösenordet?" intro="Om adressen har ett konto skickar vi en länk dit.">
      <Form action={askForResetLink}>
        <Field name="email" label="E-post" type="email" autoComplete="username" />
        <Honeypot />
        <FormMessage />
        <SubmitButton>Skicka länk</SubmitButton>
      </Form>
      <Link href="/login" className="link justify-self-start py-3 text-small">
        Tillbaka till inloggningen
      </Link>
    </FormPage>
  )
}
