import { AdminPage, Panel } from '@/components/admin/admin-page'
import { requireAdmin } from '@/lib/auth/current-user'
import { getSettings } from '@/lib/settings/store'
import { SectionForm } from '../settings/section-form'
import { LookChoice } from './look-choice'
import { Sample } from './sample'

export default async function LookPage() {
  await requireAdmin()
  const settings = await getSettings()
  return (
    <AdminPage title="Utseende" intro="Webbplatsen, mejlen, kvittona och presentkorten följer ditt val när du sparar.">
      <Panel>
        <SectionForm section="look" label="Utseende" sticky>
          <LookChoice stored={settings.look}>
            <Sample settings={settings} />
          </LookChoice>
        </SectionForm>
      </Panel>
    </AdminPage>
  )
}
