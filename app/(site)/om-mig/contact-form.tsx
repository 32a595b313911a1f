import { Field, TextArea } from '@/components/ui/field'
import { Form, FormMessage, Honeypot, SubmitButton } from '@/components/ui/form'
import { sendMessage } from './actions'

export function ContactForm() {
  return (
    <section className="min-w-0">
      <h2 className="mb-7 text-title">Skriv till mig</h2>
      <Form action={sendMessage} clears aria-label="Kontakt">
        <div className="grid gap-5 lg:grid-cols-2">
          <Field name="name" label="Namn" autoComplete="name" />
          <Field name="email" label="E-post" type="email" autoComplete="email" />
        </div>
        <TextArea name="message" label="Meddelande" rows={5} />
        <Honeypot />
        <FormMessage />
        <SubmitButton className="button md:justify-self-start">Skicka</SubmitButton>
      </Form>
    </section>
  )
}
