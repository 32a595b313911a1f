import { FormPage } from '@/components/account/form-page'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { requireUser } from '@/lib/auth/current-user'
import { EMAIL_LINK_EXPIRED, emailOfLink } from '@/lib/auth/email-change'
import type { ParamsOf } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { confirmEmail } from './actions'

export const metadata = privatePage('Bekräfta e-postadressen')

/** Mail scanners open links, so it takes a button to do anything. */
export default async function ConfirmEmailPage({ params }: ParamsOf<'token'>) {
  const user = await requireUser()
  const { token } = await params
  const email = await emailOfLink(user.id, token)
  if (!email) {
    return (
      <MessagePage title="Länken gäller inte" text={`${EMAIL_LINK_EXPIRED} Ditt konto använder ${user.email}.`}>
        <Link href="/user/profil" className="button">
          Till Mitt konto
        </Link>
      </MessagePage>
    )
  }
  return (
    <FormPage
      title="Byt e-postadress"
      intro={`När du har bekräftat loggar du in med ${email}, och våra mejl går dit. Kvitton som du redan har fått ändras inte.`}
    >
      <Form action={confirmEmail} redirectNotice="Din e-postadress är ändrad.">
        <input type="hidden" name="token" value={token} />
        <FormMessage />
        <SubmitButton>Bekräfta adressen</SubmitButton>
      </Form>
    </FormPage>
  )
}
