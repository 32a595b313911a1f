'use client'

import { Suspense, useEffect, type ReactNode } from 'react'
import { PageHeading } from '@/components/ui/page-heading'
import type { Facets } from '@/lib/catalog/facets'
import type { ShopQuery } from '@/lib/catalog/shop-query'
import { tabTitle } from '@/lib/seo/tab-title'
import { FilterPanel, isOpenOverTop } from './filter-panel'
import { Results } from './results'
import { SearchBar } from './search-bar'
import { ShopForm } from './shop-form'
import { AddressWatcher, useListing, type Shown } from './use-listing'

type Props = {
  first: Shown
  facets: Facets
  salon: string
  title: string
  /** Of a category's or a brand's own page. It stands until she chooses another. */
  ownTitle?: string
  intro?: string
  above?: ReactNode
  below: ReactNode
}

const narrows = (query: ShopQuery, page: ShopQuery) =>
  (['kategori', 'marke'] as const).every((name) => page[name].length === 0 || page[name].join() === query[name].join())

export function Shop({ first, facets, salon, title, ownTitle = title, intro, above, below }: Props) {
  const { query, shown, state, choose, followAddress } = useListing(first, isOpenOverTop)
  const isOwnPage = narrows(query, first.query)
  const heading = isOwnPage ? ownTitle : title
  // The router keeps the title of the page that she came to.
  useEffect(() => {
    document.title = tabTitle(heading, salon)
  }, [heading, salon])

  // The trail keeps its room, so that nothing moves under her finger.
  const trail = above && <div className={isOwnPage ? undefined : 'invisible'}>{above}</div>
  return (
    <div className="page pb-section">
      <PageHeading title={heading} intro={intro} above={trail} />
      <div className="grid gap-x-12 border-t pt-5 lg:grid-cols-[14rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:pt-8">
        <ShopForm query={query} onChoose={choose}>
          <SearchBar query={query} />
          <FilterPanel facets={facets} query={query} listing={shown.listing} failed={state === 'failed'} />
        </ShopForm>
        <Results {...shown} facets={facets} state={state} asked={query} onChoose={choose}>
          {below}
        </Results>
      </div>
      <Suspense>
        <AddressWatcher onChange={followAddress} />
      </Suspense>
    </div>
  )
}
