import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { requireAdmin } from '@/lib/auth/current-user'
import { offerAuthenticator, recoveryCodesLeft } from '@/lib/auth/second-step'
import { getSettings } from '@/lib/settings/store'
import { logOutEverywhere } from './actions'
import { SecondStep } from './second-step'

export default async function SecurityPage() {
  const admin = await requireAdmin()
  const codesLeft = await recoveryCodesLeft(admin.id)
  const offered = codesLeft === null ? await offerAuthenticator(admin, (await getSettings()).company.name) : null
  return (
    <AdminPage title="Inloggning">
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:gap-8">
        <Panel title="Tvåstegsinloggning">
          <SecondStep codesLeft={codesLeft ?? 0} offered={offered} />
        </Panel>
        <Panel title="Borttappad telefon?">
          <Form action={logOutEverywhere} redirectNotice="Du är utloggad på alla enheter.">
            <p className="text-small text-muted">
              Logga ut på alla enheter, också den här. Lösenordet byter du under{' '}
              <Link href="/user/profil" className="link">
                Mitt konto
              </Link>
              .
            </p>
            <FormMessage />
            <SubmitButton className="button-outline">Logga ut överallt</SubmitButton>
          </Form>
        </Panel>
      </div>
    </AdminPage>
  )
}
