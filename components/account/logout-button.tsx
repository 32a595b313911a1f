import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Icon } from '@/components/ui/icon'
import { logOut } from './logout-action'

export function LogoutButton() {
  return (
    <Form action={logOut} className="shrink-0">
      <SubmitButton className="inline-flex min-h-touch items-center gap-2 text-small">
        <Icon name="logout" />
        Logga ut
      </SubmitButton>
      <FormMessage />
    </Form>
  )
}
