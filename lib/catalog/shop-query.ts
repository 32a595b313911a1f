import { allOf, firstOf, positiveInteger, withQuery, type SearchParams } from '@/lib/plumbing/http/search-params'

export const SORTS = {
  'namn-a-o': 'Namn, A–Ö',
  'namn-o-a': 'Namn, Ö–A',
  'pris-lagst': 'Pris, lägst först',
  'pris-hogst': 'Pris, högst först',
}

type Sort = keyof typeof SORTS

/** The shop's state, under the names it has in the address. */
export type ShopQuery = {
  q: string
  sort: Sort | ''
  kategori: string[]
  egenskap: string[]
  marke: string[]
  utan: string[]
  sida: number
}

export const FILTERS = ['kategori', 'egenskap', 'marke', 'utan'] as const
export type Filter = (typeof FILTERS)[number]

export function readShopQuery(params: SearchParams): ShopQuery {
  const sort = firstOf(params.sort)
  const slugs = (filter: Filter) => [...new Set(allOf(params[filter]))].slice(0, 50)
  return {
    q: firstOf(params.q),
    sort: Object.hasOwn(SORTS, sort) ? (sort as Sort) : '',
    kategori: slugs('kategori'),
    egenskap: slugs('egenskap'),
    marke: slugs('marke'),
    utan: slugs('utan').map((slug) => slug.toLowerCase()),
    sida: positiveInteger(firstOf(params.sida)) ?? 1,
  }
}

export const WHOLE_SHOP = readShopQuery({})

export const shopPath = ({ sida, ...query }: ShopQuery, page = '/shop'): string =>
  withQuery(page, { ...query, sida: sida > 1 ? sida : undefined })

export const queryIn = (params: URLSearchParams | FormData): ShopQuery =>
  readShopQuery(Object.fromEntries(Object.keys(WHOLE_SHOP).map((name) => [name, params.getAll(name) as string[]])))
