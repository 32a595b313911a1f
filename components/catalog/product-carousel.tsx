import { Carousel } from '@/components/ui/carousel'
import { SectionHeading } from '@/components/ui/section-heading'
import type { ProductCard as Product } from '@/lib/catalog/cards'
import { cardTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { ProductCard } from './product-card'

export async function ProductCarousel({ title, products }: { title: string; products: Product[] }) {
  if (products.length === 0) return null
  await expireWith(products.map(cardTag))
  const heading = <SectionHeading title={title} more={{ href: '/shop', label: 'Alla produkter' }} />
  return (
    <div className="py-section">
      <Carousel label={title} heading={heading} gridOnPhones>
        {products.map((product) => (
          <ProductCard key={product.id} product={product} inCarousel />
        ))}
      </Carousel>
    </div>
  )
}
