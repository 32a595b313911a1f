import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import type { Facets } from '@/lib/catalog/facets'
import { shopPath, WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { countOf } from '@/lib/plumbing/text'
import type { Shown } from './use-listing'

const TITLE = 'Inga produkter hittades'
const MOST_CATEGORIES = 6

export function NothingFound({ query, listing: { unfiltered, salon }, facets }: Shown & { facets: Facets }) {
  const allProducts = (
    <a href={shopPath(WHOLE_SHOP)} className="button-outline">
      Visa alla produkter
    </a>
  )
  if (query.q && unfiltered > 0) {
    return (
      <MessagePage level="h2" title={TITLE} text="Sökningen har träffar, men ingen av dem passar filtren.">
        <a href={shopPath({ ...WHOLE_SHOP, q: query.q })} className="button">
          Visa {countOf(unfiltered, 'träff', 'träffar')} utan filter
        </a>
        {allProducts}
      </MessagePage>
    )
  }
  if (salon.length > 0) {
    return (
      <p className="flex flex-wrap items-center justify-between gap-4 text-muted">
        {TITLE}. {allProducts}
      </p>
    )
  }
  const categories = query.q ? facets.kategori.filter(({ depth }) => depth === 0).slice(0, MOST_CATEGORIES) : []
  return (
    <MessagePage level="h2" title={TITLE} text="Prova ett annat sökord eller färre filter.">
      <div className="flex w-full flex-wrap justify-center gap-2 empty:hidden">
        {categories.map(({ slug, name }) => (
          <a key={slug} href={shopPath({ ...WHOLE_SHOP, kategori: [slug] })} className="chip">
            {name}
          </a>
        ))}
      </div>
      {allProducts}
      <Link href="/om-mig#kontakt" className="button-outline">
        Fråga salongen
      </Link>
    </MessagePage>
  )
}
