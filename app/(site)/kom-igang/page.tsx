import { notFound } from 'next/navigation'
import { connection } from 'next/server'
import { FormPage } from '@/components/account/form-page'
import { NewPasswordField } from '@/components/account/new-password-field'
import { Field } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { hasAdmin } from '@/lib/auth/first-admin'
import { env } from '@/lib/plumbing/env'
import { privatePage } from '@/lib/seo/metadata'
import { becomeOwner } from './actions'

export const metadata = privatePage('Kom igång')

export default async function SetupPage() {
  await connection()
  if (await hasAdmin()) notFound()
  return (
    <FormPage title="Kom igång" intro="Skapa ägarens konto. Med det sköter du hela webbplatsen och butiken.">
      {env().SETUP_CODE ? (
        <Form action={becomeOwner} redirectNotice="Ditt konto är skapat. Välkommen!">
          <Field
            name="setupPassword"
            label="Startkod"
            type="password"
            autoComplete="off"
            hint="Koden som du valde när webbplatsen sattes upp (SETUP_CODE)."
          />
          <div className="grid grid-cols-2 gap-3">
            <Field name="firstName" label="Förnamn" autoComplete="given-name" />
            <Field name="lastName" label="Efternamn" autoComplete="family-name" />
          </div>
          <Field name="email" label="E-post" type="email" autoComplete="username" />
          <NewPasswordField label="Lösenord" />
          <FormMessage />
          <SubmitButton>Skapa konto</SubmitButton>
        </Form>
      ) : (
        <Notice>
          Ingen startkod är vald än. Lägg till inställningen SETUP_CODE med minst 12 tecken där webbplatsen körs, starta
          om den och öppna sedan den här sidan igen.
        </Notice>
      )}
    </FormPage>
  )
}
