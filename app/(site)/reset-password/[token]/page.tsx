import { FormPage } from '@/components/account/form-page'
import { NewPasswordField } from '@/components/account/new-password-field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { LINK_EXPIRED, resetLinkWorks } from '@/lib/auth/password-reset'
import type { ParamsOf } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { chooseNewPassword } from './actions'

export const metadata = privatePage('Nytt lösenord')

export default async function ResetPasswordPage({ params }: ParamsOf<'token'>) {
  const { token } = await params
  if (!(await resetLinkWorks(token))) {
    return (
      <MessagePage title="Länken gäller inte" text={LINK_EXPIRED}>
        <Link href="/forgot-password" className="button">
          Be om en ny länk
        </Link>
      </MessagePage>
    )
  }
  return (
    <FormPage title="Välj nytt lösenord" intro="Du loggas samtidigt ut på alla enheter.">
      <Form action={chooseNewPassword} redirectNotice="Lösenordet är ändrat. Logga in med det nya.">
        <input type="hidden" name="token" value={token} />
        <NewPasswordField />
        <FormMessage />
        <SubmitButton>Spara lösenordet</SubmitButton>
      </Form>
    </FormPage>
  )
}
