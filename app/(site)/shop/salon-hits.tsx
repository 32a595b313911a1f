import { HitRow } from '@/components/search/hit-row'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import type { Hit } from '@/lib/shop/salon-offers'

// More would push the products off a phone's first screen.
const SHOWN_ABOVE_PRODUCTS = 2

function Hits({ hits }: { hits: Hit[] }) {
  return (
    <ul className="grid gap-x-6 md:grid-cols-2">
      {hits.map(({ path, ...hit }) => (
        <li key={path} className="min-w-0">
          <Link href={path} className="flex items-center gap-4 py-2 hover:opacity-70">
            <HitRow {...hit} />
          </Link>
        </li>
      ))}
    </ul>
  )
}

/** Treatments, courses and events, apart from the products. */
export function SalonHits({ hits, folds, className }: { hits: Hit[]; folds?: boolean; className: string }) {
  if (hits.length === 0) return null
  const folded = folds ? hits.slice(SHOWN_ABOVE_PRODUCTS) : []
  return (
    <section aria-labelledby="i-salongen" className={`border bg-paper px-4 pt-4 pb-2 md:px-6 ${className}`}>
      <h2 id="i-salongen" className="caps mb-1 text-muted">
        I salongen
      </h2>
      <Hits hits={hits.slice(0, hits.length - folded.length)} />
      {folded.length > 0 && (
        <details className="group/more">
          <summary className="choice text-small text-muted hover:text-ink">
            <Icon name="down" className="size-4.5 transition-transform group-open/more:rotate-180" />
            {folded.length} till i salongen
          </summary>
          <Hits hits={folded} />
        </details>
      )}
    </section>
  )
}
