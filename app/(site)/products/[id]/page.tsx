import { ProductCarousel } from '@/components/catalog/product-carousel'
import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { JsonLd } from '@/components/seo/json-ld'
import { Link } from '@/components/ui/link'
import { Prose } from '@/components/ui/prose'
import { toBuyable } from '@/lib/catalog/buyable'
import { relatedCards } from '@/lib/catalog/cards'
import { brandPath, categoryPath, productPath } from '@/lib/catalog/paths'
import { publishedProduct } from '@/lib/catalog/product-page'
import { shownList } from '@/lib/ingredients/shown-list'
import { productTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { joinPresent } from '@/lib/plumbing/text'
import { reviewsOf } from '@/lib/reviews/product-reviews'
import { MISSING_PAGE, publicPage } from '@/lib/seo/metadata'
import { productData } from '@/lib/seo/product-data'
import { getSettings } from '@/lib/settings/store'
import { AvoidSummary } from './avoid-summary'
import { BuyBox } from './buy-box'
import { DeliveryNote } from './delivery-note'
import { Gallery } from './gallery'
import { ProductFacts } from './product-facts'
import { ReviewSection } from './review-section'

// Each page is rendered on its first visit and cached from then on.
export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'id'>) {
  const id = positiveInteger((await params).id)
  return id ? publishedProduct(id) : null
}

export async function generateMetadata(props: ParamsOf<'id'>) {
  const product = await load(props)
  if (!product) return MISSING_PAGE
  const { id, name, brand, description, pictures } = product
  return publicPage({
    title: joinPresent([name, brand], ' – '),
    description,
    path: productPath(id),
    picture: pictures[0],
  })
}

export default async function ProductPage(props: ParamsOf<'id'>) {
  const product = await load(props)
  if (!product) return <RedirectOrNotFound path={`/products/${(await props.params).id}`} />
  await expireWith([productTag(product)])
  const reviews = await reviewsOf(product.id)
  const { areas, shipping } = await getSettings()
  const { names, contents } = await shownList(product.ingredients, areas)
  const trail = [
    { name: 'Produkter', path: '/shop' },
    ...product.categories.map(({ name, slug }) => ({ name, path: categoryPath(slug) })),
    { name: product.name, path: productPath(product.id) },
  ]
  return (
    <>
      <div className="page md:pt-4">
        <Breadcrumbs trail={trail} />
        <div className="relative grid items-start gap-x-[6vw] gap-y-6 md:mt-3 md:grid-cols-2 lg:grid-cols-[7fr_5fr]">
          <Gallery pictures={product.pictures} name={product.name} />
          <div className="min-w-0 lg:pt-6">
            {product.maker && (
              <Link
                href={brandPath(product.maker.slug)}
                className="caps -mt-3 inline-block py-3.5 text-muted hover:underline"
              >
                {product.brand}
              </Link>
            )}
            <h1 className="text-title hyphens-auto">{product.name}</h1>
            <AvoidSummary contents={contents} hasList={names.length > 0} />
            <BuyBox product={toBuyable(product)} />
            <DeliveryNote />
            <Prose text={product.description} className="mt-8" />
            <ProductFacts product={product} names={names} />
          </div>
        </div>
      </div>
      <ReviewSection productId={product.id} reviews={reviews} />
      <ProductCarousel title="Mer från hyllan" products={await relatedCards(product.id)} />
      <JsonLd data={productData(product, reviews, shipping.ways)} />
    </>
  )
}
