import type { ProductCard as Product } from '@/lib/catalog/cards'
import { ProductCard } from './product-card'

const FIRST_ROW = 2

/** @param doubtful The products that must say that their contents are not fully known. */
export function ProductGrid({
  products,
  doubtful,
  className = '',
}: {
  products: Product[]
  doubtful?: number[]
  className?: string
}) {
  return (
    <div className={`grid grid-cols-2 gap-x-3 gap-y-10 md:grid-cols-3 md:gap-x-6 md:gap-y-14 ${className}`}>
      {products.map((product, index) => (
        <ProductCard
          key={product.id}
          product={product}
          urgent={index < FIRST_ROW}
          doubtful={doubtful?.includes(product.id)}
        />
      ))}
    </div>
  )
}
