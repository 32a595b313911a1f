// The addresses that Shopify and WooCommerce give every shop.
import { shopPath, WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { PRIVACY_PATH, TERMS_PATH } from '@/lib/legal/paths'
import { publishedPagePath } from '@/lib/pages/shown-pages'
import { db } from '@/lib/plumbing/db'
import { positiveInteger } from '@/lib/plumbing/http/search-params'
import { slugify } from '@/lib/plumbing/text'
import type { Address } from './address'
import { oldBrandPath, oldCategoryPath, oldGroupPath } from './old-groups'
import { oldProductPath } from './old-products'

type Found = string | undefined

/** It is given the segments that the pattern's group has caught. */
type Finder = (slugs: string[], params: URLSearchParams) => Promise<Found> | Found

const last = (slugs: string[]) => slugs.at(-1) ?? ''

/** The deepest that is known, since a category with no products of its own is not in an export. */
async function nearestCategory(slugs: string[]): Promise<Found> {
  if (slugs.length === 0) return undefined
  return (await oldCategoryPath(last(slugs), slugs.at(-2))) ?? nearestCategory(slugs.slice(0, -1))
}

const LANGUAGE = /^\/(sv|en)(-[a-z]{2})?(?=\/|$)/
const LIST_PAGE = /\/page\/\d+$/

const PATTERNS: [RegExp, Finder][] = [
  [/^\/$/, () => '/'],
  [/^\/(?:shop|butik|products|collections|collections\/(?:all|frontpage)(?:\/[^/]+)?)$/, () => '/shop'],
  [/^(?:\/collections\/[^/]+)?\/products\/([^/]+)$/, (slugs) => oldProductPath(last(slugs))],
  [/^\/collections\/(?:vendors|types)$/, (_, params) => oldGroupPath(params.get('q') ?? '')],
  [/^\/collections\/([^/]+)(?:\/[^/]+)?$/, (slugs) => oldGroupPath(last(slugs))],
  [/^\/(?:pages|blogs\/[^/]+)\/([^/]+)$/, (slugs) => publishedPagePath(slugify(last(slugs)))],
  [/^\/policies\/privacy-policy$/, () => PRIVACY_PATH],
  [/^\/policies\/(?:terms-of-service|refund-policy|shipping-policy|legal-notice)$/, () => TERMS_PATH],
  [/^\/policies\/contact-information$/, () => '/om-mig#kontakt'],
  [/^\/search$/, (_, params) => shopPath({ ...WHOLE_SHOP, q: params.get('q')?.slice(0, 200) ?? '' })],
  [/^\/(?:account|account\/login|mitt-konto|my-account)$/, () => '/user/profil'],

  [/^\/produ[ck]t((?:\/[^/]+){1,6})$/, (slugs) => oldProductPath(last(slugs))],
  [/^\/(?:produkt-?kategori|product-category)((?:\/[^/]+){1,6})$/, nearestCategory],
  [/^\/(?:produkt-?(?:tagg?|etikett)|product-tag)\/([^/]+)$/, (slugs) => oldGroupPath(last(slugs))],
  [/^\/(?:varumarke|varumärke|brand|product-brand)\/([^/]+)$/, (slugs) => oldBrandPath(last(slugs))],
  // WooCommerce can put products and categories below the shop's page. Our own pages there are left alone.
  [
    /^\/(?:butik|shop(?!\/(?:kategori|marke)\/))((?:\/[^/]+){1,6})$/,
    async (slugs) => (await oldProductPath(last(slugs))) ?? oldCategoryPath(last(slugs), slugs.at(-2)),
  ],
]

/** `/products/12` belongs to product 12, also while that is hidden, whatever handle another product has had. */
async function isProductAddress(path: string): Promise<boolean> {
  const id = positiveInteger(path.replace('/products/', ''))
  return id !== null && (await db().product.count({ where: { id } })) > 0
}

/** The page here that answers to an address of the old shop. */
export async function matchOldShop({ path, query }: Address): Promise<Found> {
  if (await isProductAddress(path)) return undefined
  const plain = path.replace(LANGUAGE, '') || '/'
  for (const [pattern, find] of PATTERNS) {
    const match = pattern.exec(plain.replace(LIST_PAGE, ''))
    if (match) return find(match[1]?.split('/').filter(Boolean) ?? [], new URLSearchParams(query))
  }
}
