import { readShopQuery } from '@/lib/catalog/shop-query'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { shopMetadata, ShopView } from '../shop-view'

export const generateMetadata = shopMetadata

/** Where next.config.mjs sends `/shop` when it has a query. */
export default async function SearchPage({ searchParams }: QueryPage) {
  return <ShopView query={readShopQuery(await searchParams)} />
}
