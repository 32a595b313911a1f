import Link from 'next/link'

/** Labels by the area's folder under app/admin. */
const GROUPS = {
  Försäljning: {
    orders: 'Ordrar',
    stock: 'Lager',
    campaigns: 'Kampanjer',
    codes: 'Rabattkoder',
    withdrawals: 'Ångrade köp',
    reports: 'Bokföring',
  },
  Sortiment: {
    products: 'Produkter',
    'product-categories': 'Produktkategorier',
    productproperties: 'Egenskaper',
    brands: 'Märken',
    'product-reviews': 'Produktomdömen',
    ingredients: 'Ordlista',
    import: 'Import och export',
  },
  Salongen: {
    routines: 'Rutiner',
    aftercare: 'Eftervård',
    services: 'Behandlingar',
    'service-categories': 'Behandlings\u00adkategorier',
    courses: 'Kurser',
    events: 'Event',
    'page-reviews': 'Omdömen om salongen',
  },
  Övrigt: {
    messages: 'Meddelanden',
    subscribers: 'Nyhetsbrev',
    security: 'Inloggning',
    settings: 'Inställningar',
  },
}

export function Tiles() {
  return Object.entries(GROUPS).map(([group, areas]) => (
    <nav key={group} aria-label={group}>
      <h2 className="caps mb-2.5 text-muted">{group}</h2>
      <div className="grid grid-cols-2 gap-2 md:grid-cols-4 md:gap-3 xl:grid-cols-6">
        {Object.entries(areas).map(([folder, label]) => (
          <Link
            key={folder}
            href={`/admin/${folder}`}
            prefetch={false}
            className="flex min-h-16 items-center border bg-paper px-4 py-2 leading-tight transition-colors hover:border-ink md:min-h-20"
          >
            {label}
          </Link>
        ))}
      </div>
    </nav>
  ))
}
