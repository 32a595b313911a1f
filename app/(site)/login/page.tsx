import { redirect } from 'next/navigation'
import { FormPage } from '@/components/account/form-page'
import { Field } from '@/components/ui/field'
import { Form, Honeypot, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { addressOfRequest } from '@/lib/auth/code-login'
import { currentUser } from '@/lib/auth/current-user'
import { EMAIL_LINK_PATH } from '@/lib/auth/email-change'
import { localPath } from '@/lib/plumbing/http/local-path'
import { firstOf, withQuery, type QueryPage } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { logIn } from './actions'
import { CodeField } from './code-field'
import { ExpiredNotice } from './expired-notice'
import { WayMessage } from './way-message'

export const metadata = privatePage('Logga in')

function introFor(wanted: string, offersCode: boolean): string | null {
  if (wanted.startsWith(EMAIL_LINK_PATH)) return 'Logga in med din gamla adress, så får du bekräfta den nya.'
  if (!offersCode) return null
  const next = wanted.startsWith('/checkout') ? 'Sedan går vi till kassan.' : 'Du behöver inget lösenord.'
  return `Ny här eller redan kund? Skriv din adress, så mejlar vi en kod. ${next}`
}

export default async function LoginPage({ searchParams }: QueryPage) {
  const query = await searchParams
  const wanted = localPath(firstOf(query.redirect)) ?? ''
  if (await currentUser()) redirect(wanted || '/')
  // She has come back from the code's page, to correct the address or to use her password.
  const id = firstOf(query.id)
  const email = id ? await addressOfRequest(id) : undefined
  const wantsPassword = firstOf(query.med) === 'losenord'
  const offersCode = !wantsPassword && !wanted.startsWith('/admin')
  return (
    <FormPage title="Logga in" intro={introFor(wanted, offersCode)}>
      <ExpiredNotice />
      <Form key={String(offersCode)} action={logIn}>
        <input type="hidden" name="redirect" value={wanted} />
        <Field name="email" label="E-post" type="email" autoComplete="username" defaultValue={email} />
        {offersCode && (
          <>
            {/* The Enter key presses a form's first button, and must not ask for a code when she has typed a password. */}
            <button type="submit" tabIndex={-1} aria-hidden className="sr-only" />
            <WayMessage way="code" />
            <SubmitButton name="way" value="code">
              Mejla mig en kod
            </SubmitButton>
            <p className="caps mt-3 flex items-center gap-4 text-muted before:grow before:border-t after:grow after:border-t">
              eller med lösenord
            </p>
          </>
        )}
        <Field
          name="password"
          label="Lösenord"
          type="password"
          autoComplete="current-password"
          required={!offersCode}
        />
        <CodeField />
        <Honeypot />
        <WayMessage way="password" />
        <SubmitButton name="way" value="password" className={offersCode ? 'button-outline' : 'button'}>
          Logga in
        </SubmitButton>
        <div className="-my-2 flex flex-wrap justify-between gap-x-6 text-small">
          <Link href="/forgot-password" className="link py-3">
            Glömt lösenordet?
          </Link>
          <Link href={withQuery('/register', { redirect: wanted })} className="link py-3">
            Skapa konto
          </Link>
          {email && (
            <Link href={withQuery('/login/kod', { id, redirect: wanted })} className="link py-3">
              Tillbaka till koden
            </Link>
          )}
        </div>
      </Form>
    </FormPage>
  )
}
