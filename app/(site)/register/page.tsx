import { FormPage } from '@/components/account/form-page'
import { NewPasswordField } from '@/components/account/new-password-field'
import { Field } from '@/components/ui/field'
import { Form, FormMessage, Honeypot, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { localPath } from '@/lib/plumbing/http/local-path'
import { firstOf, withQuery, type QueryPage } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'
import { register } from './actions'

export const metadata = privatePage('Skapa konto')

export default async function RegisterPage({ searchParams }: QueryPage) {
  const wanted = localPath(firstOf((await searchParams).redirect)) ?? ''
  return (
    <FormPage title="Skapa konto" intro="Med ett konto kan du handla och följa dina ordrar.">
      <Form action={register} redirectNotice="Ditt konto är skapat. Välkommen!">
        <input type="hidden" name="redirect" value={wanted} />
        <div className="grid grid-cols-2 gap-3">
          <Field name="firstName" label="Förnamn" autoComplete="given-name" />
          <Field name="lastName" label="Efternamn" autoComplete="family-name" />
        </div>
        <Field name="email" label="E-post" type="email" autoComplete="username" />
        <NewPasswordField label="Lösenord" />
        <Honeypot />
        <FormMessage />
        <SubmitButton>Skapa konto</SubmitButton>
      </Form>
      <p className="text-small text-muted">
        Har du redan ett konto?{' '}
        <Link href={withQuery('/login', { redirect: wanted })} className="link inline-block py-3 text-ink">
          Logga in
        </Link>
      </p>
    </FormPage>
  )
}
