import { AdminPage, Panel } from '@/components/admin/admin-page'
import { requireAdmin } from '@/lib/auth/current-user'
import { allPages } from '@/lib/pages/edit-pages'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { MENU_PATHS } from '@/lib/settings/menu'
import { getSettings } from '@/lib/settings/store'
import { SectionForm } from '../settings/section-form'
import { AreaSwitches } from './area-switches'
import { HomeOrder } from './home-order'
import { MenuRows } from './menu-rows'

export default async function MenuPage() {
  await requireAdmin()
  const settings = await getSettings()
  const pages = (await allPages()).map(({ id, title, published }) => ({ id, title, published }))
  const off = MENU_PATHS.filter((path) => leadsToWhatIsOff(path, settings))
  return (
    <AdminPage title="Meny och funktioner">
      <div className="grid grid-cols-1 items-start gap-5 md:gap-8 lg:grid-cols-2">
        <Panel title="Funktioner" id="funktioner">
          <SectionForm section="areas" label="Funktioner" saveLabel="Spara funktionerna">
            <AreaSwitches areas={settings.areas} />
          </SectionForm>
        </Panel>
        <div className="grid grid-cols-1 gap-5 md:gap-8">
          <Panel title="Menyn" id="menyn">
            <SectionForm section="menu" label="Menyn" saveLabel="Spara menyn">
              <MenuRows stored={settings.menu.items} pages={pages} off={off} />
            </SectionForm>
          </Panel>
          <Panel title="Startsidans ordning">
            <SectionForm section="homeOrder" label="Startsidans ordning" saveLabel="Spara ordningen">
              <HomeOrder stored={settings.homeOrder.sections} />
            </SectionForm>
          </Panel>
        </div>
      </div>
    </AdminPage>
  )
}
