import { Disclosure } from '@/components/ui/disclosure'
import { Link } from '@/components/ui/link'
import { unusedTools } from '@/lib/dashboard/unused-tools'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { getSettings } from '@/lib/settings/store'

/** Each area's name, by its path under /admin. */
type Names = Record<string, string>

const GROUPS: Record<string, Names> = {
  Försäljning: {
    orders: 'Ordrar',
    customers: 'Kunder',
    presentkort: 'Presentkort',
    withdrawals: 'Ångrade köp',
    campaigns: 'Kampanjer',
    codes: 'Rabattkoder',
    reports: 'Bokföring',
  },
  Sortiment: {
    products: 'Produkter',
    stock: 'Lager',
    brands: 'Märken',
    'product-categories': 'Produktkategorier',
    productproperties: 'Egenskaper',
    'product-reviews': 'Produktomdömen',
    import: 'Import och export',
  },
  Salongen: {
    services: 'Behandlingar',
    'service-categories': 'Behandlings\u00adkategorier',
    routines: 'Rutiner',
    aftercare: 'Eftervård',
    courses: 'Kurser',
    events: 'Event',
  },
  Webbplatsen: {
    messages: 'Meddelanden',
    letters: 'Nyhetsbrev',
    pages: 'Egna sidor',
    look: 'Utseende',
    menu: 'Meny och funktioner',
    'page-reviews': 'Omdömen om salongen',
    ingredients: 'Ordlista',
    search: 'Sökningar',
    redirects: 'Gamla adresser',
    settings: 'Inställningar',
  },
}

/** What she needs seldom. A fault under Status also stands in the to-do list. */
const TECHNICAL: Names = { status: 'Status', backup: 'Säkerhetskopia', security: 'Inloggning' }

type Entry = [path: string, name: string]

function Links({ entries, className }: { entries: Entry[]; className?: string }) {
  return (
    <ul className={className}>
      {entries.map(([path, name]) => (
        <li key={path}>
          <Link
            href={`/admin/${path}`}
            className="flex min-h-touch items-center text-small leading-tight hover:underline lg:min-h-9 lg:text-body"
          >
            {name}
          </Link>
        </li>
      ))}
    </ul>
  )
}

export async function Areas() {
  const [settings, unused] = await Promise.all([getSettings(), unusedTools()])
  const isShown = ([path]: Entry) => !unused.includes(path) && !leadsToWhatIsOff(`/admin/${path}`, settings)
  const folded = Object.values(GROUPS)
    .flatMap((names) => Object.entries(names))
    .filter(([path]) => unused.includes(path))
  return (
    <div className="border bg-paper px-4 pt-4 md:px-7 md:pt-7">
      <div className="grid grid-cols-2 gap-x-4 gap-y-5 border-b pb-3 md:grid-cols-4 md:gap-8 md:pb-6">
        {Object.entries(GROUPS).map(([group, names]) => (
          <nav key={group} aria-label={group} className="min-w-0">
            <h2 className="mb-1 border-b pb-2 text-name">{group}</h2>
            <Links entries={Object.entries(names).filter(isShown)} />
          </nav>
        ))}
      </div>
      <div className="*:border-0">
        <Disclosure title="Fler verktyg">
          <Links
            entries={[...folded, ...Object.entries(TECHNICAL)]}
            className="-my-3 grid grid-cols-2 gap-x-4 md:grid-cols-4 md:gap-x-8"
          />
        </Disclosure>
      </div>
    </div>
  )
}
