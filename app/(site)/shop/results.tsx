import { memo, useRef, type MouseEvent, type ReactNode } from 'react'
import { ProductGrid } from '@/components/catalog/product-grid'
import { Notice } from '@/components/ui/notice'
import { Pagination } from '@/components/ui/pagination'
import type { Facets } from '@/lib/catalog/facets'
import { queryIn, shopPath, type ShopQuery } from '@/lib/catalog/shop-query'
import { ActiveFilters } from './active-filters'
import { NothingFound } from './nothing-found'
import { SalonHits } from './salon-hits'
import { SearchedFor } from './searched-for'
import type { ListingState, Shown } from './use-listing'

// The cards stay as they are while she waits for the next list.
const Grid = memo(ProductGrid)

type Props = Shown & {
  facets: Facets
  state: ListingState
  /** Differs from `query` until its list has come. */
  asked: ShopQuery
  onChoose: (query: ShopQuery) => void
  children: ReactNode
}

export function Results({ query, listing, facets, state, asked, onChoose, children }: Props) {
  const top = useRef<HTMLDivElement>(null)

  /** The chips, the pages and the ways on are plain links, so that they work without JavaScript. */
  function followInPlace(event: MouseEvent): void {
    const link = (event.target as Element).closest('a')
    const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
    if (link?.pathname !== '/shop' || link.hash || opensElsewhere) return
    event.preventDefault()
    onChoose(queryIn(new URLSearchParams(link.search)))
    // The link that had the focus is about to go.
    top.current?.focus({ preventScroll: true })
    top.current?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <div className="min-w-0 [overflow-anchor:none] lg:col-start-2" onClick={followInPlace}>
      <div ref={top} tabIndex={-1}>
        <ActiveFilters facets={facets} query={query} total={listing.total} />
      </div>
      {state === 'failed' && (
        <div className="mb-5">
          <Notice tone="problem">
            Listan kunde inte hämtas, så ditt senaste val syns inte här.{' '}
            <a href={shopPath(asked)} className="link">
              Försök igen
            </a>
          </Notice>
        </div>
      )}
      {/* Not a delay in CSS, which would repaint the list at every tick. */}
      <div
        aria-busy={state === 'waiting' || state === 'slow'}
        className={`transition-opacity ${state === 'slow' ? 'opacity-50' : ''}`}
      >
        {listing.understood && <SearchedFor q={query.q} {...listing.understood} />}
        {listing.isSalonFirst && <SalonHits hits={listing.salon} folds={listing.total > 0} className="mb-8" />}
        {listing.total === 0 && <NothingFound query={query} listing={listing} facets={facets} />}
        <Grid products={listing.products} doubts={listing.doubts} />
        <Pagination {...listing} pathOf={(sida) => shopPath({ ...query, sida })} />
        {!listing.isSalonFirst && <SalonHits hits={listing.salon} className="mt-14" />}
      </div>
      {children}
    </div>
  )
}
