import { notFound } from 'next/navigation'
import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { productPath, reviewsPath } from '@/lib/catalog/paths'
import { publishedProduct } from '@/lib/catalog/product-page'
import { productTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { reviewsOf } from '@/lib/reviews/product-reviews'
import { MISSING_PAGE, publicPage } from '@/lib/seo/metadata'
import { ReviewSection } from '../../review-section'

// Each page is rendered on its first visit and cached from then on.
export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'id' | 'page'>) {
  const id = positiveInteger((await params).id)
  const page = positiveInteger((await params).page)
  // The first page of reviews is the product's own.
  if (!id || !page || page === 1) return null
  const product = await publishedProduct(id)
  if (!product) return null
  await expireWith([productTag(product)])
  const reviews = await reviewsOf(id, page)
  return page <= reviews.pageCount ? { product, reviews, path: reviewsPath(id, page) } : null
}

export async function generateMetadata(props: ParamsOf<'id' | 'page'>) {
  const found = await load(props)
  if (!found) return MISSING_PAGE
  const { product, reviews, path } = found
  return publicPage({ title: `Omdömen om ${product.name}, sida ${reviews.page}`, path, picture: product.pictures[0] })
}

export default async function OlderReviewsPage(props: ParamsOf<'id' | 'page'>) {
  const found = await load(props)
  if (!found) notFound()
  const { product, reviews, path } = found
  const trail = [
    { name: 'Produkter', path: '/shop' },
    { name: product.name, path: productPath(product.id) },
    { name: 'Omdömen', path },
  ]
  return (
    <>
      <div className="page pb-7 md:pt-4 md:pb-12">
        <Breadcrumbs trail={trail} />
        <h1 className="text-title hyphens-auto">{product.name}</h1>
      </div>
      <ReviewSection productId={product.id} reviews={reviews} />
    </>
  )
}
