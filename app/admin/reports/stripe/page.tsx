import { AdminForm, AsOpened, OverwriteChoice } from '@/components/admin/admin-form'
import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Checkbox, Field } from '@/components/ui/field'
import { FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { requireAdmin } from '@/lib/auth/current-user'
import { earliestStart } from '@/lib/reconciliation/start'
import { settingsPath } from '@/lib/settings/derived'
import { sectionVersions } from '@/lib/settings/edit'
import { getSettings } from '@/lib/settings/store'
import { REPORT_PATH } from '../rows'
import { saveStripeBooks } from './actions'

export default async function StripeBooksPage() {
  await requireAdmin()
  const [{ stripeBooks, accounts }, versions, earliest] = await Promise.all([
    getSettings(),
    sectionVersions(),
    earliestStart(),
  ])
  return (
    <AdminPage
      title="Avgifter och utbetalningar"
      back={{ href: REPORT_PATH, label: 'Bokföring' }}
      intro="Butiken hämtar Stripes avgifter, utbetalningar och tvister, och lägger dem i dina bokföringsfiler."
    >
      <Panel narrow>
        <AdminForm action={saveStripeBooks} className="grid grid-cols-1 gap-5">
          <AsOpened name="version" value={versions.stripeBooks ?? 0} />
          <Field
            name="from"
            type="date"
            label="Bokför från och med"
            optional
            min={earliest}
            hint={`Välj dagen efter det sista som du har bokfört själv, tidigast ${earliest}. Utan dag bokförs inget.`}
            defaultValue={stripeBooks.from}
          />
          <Checkbox
            name="reverseCharge"
            label="Omvänd moms på avgifterna"
            hint={`Stripe fakturerar från Irland utan moms. Utan kryss bokförs avgiften som momsfri på ${accounts.fees}. Med kryss bokförs den på ${accounts.reverseFees}, och du redovisar 25 % moms på den. Fråga den som hjälper dig med bokföringen.`}
            defaultChecked={stripeBooks.reverseCharge}
          />
          <Notice>
            Det som har bokförts ligger kvar, också om du ändrar här efteråt. En månad som du redan har laddat ner
            ändras inte: det som hör dit bokförs i dag, med sitt datum i texten.
          </Notice>
          <OverwriteChoice />
          <FormMessage failureOnly />
          <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
            <SubmitButton className="button max-md:w-full">Spara</SubmitButton>
            <Link href={settingsPath('accounts')} className="link inline-flex min-h-touch items-center text-small">
              Ändra kontonummer
            </Link>
          </div>
        </AdminForm>
      </Panel>
    </AdminPage>
  )
}
