import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { shopFacets } from '@/lib/catalog/facets'
import type { ShopQuery } from '@/lib/catalog/shop-query'
import { cardTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { publicPage } from '@/lib/seo/metadata'
import type { Crumb } from '@/lib/seo/structured-data'
import { getSettings } from '@/lib/settings/store'
import { shopListing } from '@/lib/shop/listing'
import { OrderingNote } from './ordering-note'
import { Shop } from './shop'

const SHOP = { name: 'Produkter', path: '/shop' }

export async function shopMetadata() {
  return publicPage({ title: SHOP.name, path: SHOP.path, description: (await getSettings()).intros.shop })
}

/** @param trail Below the shop itself, for a category's or a brand's own page. */
export async function ShopView({ query, trail }: { query: ShopQuery; trail?: Crumb[] }) {
  const [listing, facets, { intros, company }] = await Promise.all([shopListing(query), shopFacets(), getSettings()])
  await expireWith(listing.products.map(cardTag))
  return (
    <Shop
      first={{ query, listing }}
      facets={facets}
      salon={company.name}
      title={SHOP.name}
      ownTitle={trail?.at(-1)?.name}
      intro={(trail ?? query.q) ? undefined : intros.shop}
      above={trail && <Breadcrumbs trail={[SHOP, ...trail]} />}
      below={<OrderingNote />}
    />
  )
}
