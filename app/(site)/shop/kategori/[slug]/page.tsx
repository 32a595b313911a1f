import { notFound } from 'next/navigation'
import { ancestry } from '@/lib/catalog/category-tree'
import { allCategories } from '@/lib/catalog/facets'
import { categoryPath } from '@/lib/catalog/paths'
import { WHOLE_SHOP } from '@/lib/catalog/shop-query'
import type { ParamsOf } from '@/lib/http/search-params'
import { publicPage } from '@/lib/seo/metadata'
import { ShopView } from '../../shop-view'

export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'slug'>) {
  const { slug } = await params
  return (await allCategories()).find((category) => category.slug === slug) ?? notFound()
}

export async function generateMetadata(props: ParamsOf<'slug'>) {
  const { name, slug } = await load(props)
  return publicPage({ title: name, path: categoryPath(slug) })
}

export default async function CategoryPage(props: ParamsOf<'slug'>) {
  const category = await load(props)
  const trail = ancestry(await allCategories(), category.id).map(({ name, slug }) => ({
    name,
    path: categoryPath(slug),
  }))
  return <ShopView query={{ ...WHOLE_SHOP, kategori: [category.slug] }} trail={trail} />
}
