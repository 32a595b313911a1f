import { notFound } from 'next/navigation'
import { shopFacets } from '@/lib/catalog/facets'
import { brandPath } from '@/lib/catalog/paths'
import { WHOLE_SHOP } from '@/lib/catalog/shop-query'
import type { ParamsOf } from '@/lib/http/search-params'
import { publicPage } from '@/lib/seo/metadata'
import { ShopView } from '../../shop-view'

export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'slug'>) {
  const { slug } = await params
  return (await shopFacets()).marke.find((brand) => brand.slug === slug) ?? notFound()
}

export async function generateMetadata(props: ParamsOf<'slug'>) {
  const { name, slug } = await load(props)
  return publicPage({ title: name, path: brandPath(slug) })
}

export default async function BrandPage(props: ParamsOf<'slug'>) {
  const { name, slug } = await load(props)
  return <ShopView query={{ ...WHOLE_SHOP, marke: [slug] }} trail={[{ name, path: brandPath(slug) }]} />
}
