import { redirect } from 'next/navigation'
import { FormPage } from '@/components/account/form-page'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { addressOfRequest } from '@/lib/auth/code-login'
import { currentUser } from '@/lib/auth/current-user'
import { CODE_MINUTES } from '@/lib/legal/retention'
import { currentHindrance } from '@/lib/mail/failed'
import { localPath } from '@/lib/plumbing/http/local-path'
import { firstOf, withQuery, type QueryPage } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { logInWithCode, mailAnotherCode } from './actions'
import { CodeInput } from './code-input'

export const metadata = privatePage('Skriv koden')

/** All that it needs is in its address, since a phone may reload the tab while she is in her mail. */
export default async function CodePage({ searchParams }: QueryPage) {
  const query = await searchParams
  const wanted = localPath(firstOf(query.redirect)) ?? ''
  if (await currentUser()) redirect(wanted || '/')
  const id = firstOf(query.id)
  const email = await addressOfRequest(id)
  if (!email) redirect(withQuery('/login', { redirect: wanted }))
  return (
    <FormPage
      title="Skriv koden"
      intro={
        <>
          Vi mejlar sex siffror till <strong className="font-medium wrap-anywhere text-ink">{email}</strong>. De gäller
          i {CODE_MINUTES} minuter.
        </>
      }
    >
      <Form action={logInWithCode} draftName={null}>
        <input type="hidden" name="id" value={id} />
        <input type="hidden" name="redirect" value={wanted} />
        <CodeInput />
        <FormMessage />
        <SubmitButton>{wanted === '/checkout' ? 'Fortsätt till kassan' : 'Logga in'}</SubmitButton>
      </Form>
      <Form action={mailAnotherCode} draftName={null} className="grid gap-4 border-t pt-7">
        <input type="hidden" name="id" value={id} />
        {(await currentHindrance()) ? (
          <Notice>Våra mejl är försenade just nu. Det går fortare att logga in eller skapa konto med lösenord.</Notice>
        ) : (
          <p className="text-muted">Dröjer mejlet? Titta i skräpposten.</p>
        )}
        <SubmitButton className="button-outline">Mejla en ny kod</SubmitButton>
        <FormMessage />
        <div className="-mt-1 flex flex-wrap justify-between gap-x-6 text-small">
          <Link href={withQuery('/login', { id, redirect: wanted })} className="link py-3">
            Ändra adressen
          </Link>
          <Link href={withQuery('/login', { id, med: 'losenord', redirect: wanted })} className="link py-3">
            Använd lösenord
          </Link>
        </div>
      </Form>
    </FormPage>
  )
}
