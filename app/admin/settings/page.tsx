import { AdminPage } from '@/components/admin/admin-page'
import { Disclosure } from '@/components/ui/disclosure'
import { requireAdmin } from '@/lib/auth/current-user'
import { firstOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { getSettings } from '@/lib/settings/store'
import { salonSections } from './salon-sections'
import { SectionForm } from './section-form'
import type { Sections } from './sections'
import { shopSections } from './shop-sections'
import { siteSections } from './site-sections'

function SectionList({ sections, opened }: { sections: Sections; opened: string }) {
  return (
    <div className="min-w-0 border bg-paper px-4 md:px-7 [&>div:last-child>details]:border-0">
      {Object.entries(sections).map(([section, { title, fields }]) => (
        <div key={section} id={section}>
          <Disclosure title={title} open={section === opened}>
            <SectionForm section={section} label={title}>
              {fields}
            </SectionForm>
          </Disclosure>
        </div>
      ))}
    </div>
  )
}

export default async function SettingsPage({ searchParams }: QueryPage) {
  await requireAdmin()
  const [settings, opened] = [await getSettings(), firstOf((await searchParams).del)]
  const { accounts, ...shop } = shopSections(settings)
  const groups = { Salongen: salonSections(settings), Butiken: shop, Webbplatsen: siteSections(settings) }
  return (
    <AdminPage title="Inställningar">
      {Object.entries(groups).map(([group, sections]) => (
        <section key={group} className="grid items-start gap-3 lg:grid-cols-[1fr_3fr]">
          <h2 className="text-heading lg:pt-3">{group}</h2>
          <SectionList sections={sections} opened={opened} />
        </section>
      ))}
      <div className="grid gap-3 *:border-0 lg:grid-cols-[1fr_3fr] lg:*:col-start-2">
        <Disclosure title="Tekniska inställningar" open={opened === 'accounts'}>
          <SectionList sections={{ accounts }} opened={opened} />
        </Disclosure>
      </div>
    </AdminPage>
  )
}
