import { UnlessHers } from '@/components/cart/unless-hers'
import { AvoidMark } from '@/components/ingredients/avoid-mark'
import { Link } from '@/components/ui/link'
import { Picture } from '@/components/ui/picture'
import { toBuyable } from '@/lib/catalog/buyable'
import type { ProductCard as Product } from '@/lib/catalog/cards'
import { productPath } from '@/lib/catalog/paths'
import { truncate } from '@/lib/plumbing/text'
import { CardControls } from './card-controls'

const TEASER_LENGTH = 40

type Props = { product: Product; inCarousel?: boolean; urgent?: boolean; doubted?: string[] }

export function ProductCard({ product, inCarousel, urgent, doubted }: Props) {
  const Name = inCarousel ? 'h3' : 'h2'
  const soldOut = product.variants.length > 0 && product.variants.every((size) => size.available === 0)
  return (
    <article className="flex min-w-0 flex-col">
      <Link href={productPath(product.id)} className="group relative block -outline-offset-2">
        <Picture
          picture={product.pictures[0]}
          whole
          sizes="(min-width: 768px) 23vw, 46vw"
          urgent={urgent}
          className="card-picture"
        />
        <p className="caps mt-4 mb-1 min-h-4 text-muted">{product.brand}</p>
        <Name className="line-clamp-3 text-name text-wrap hyphens-auto">{product.name}</Name>
        {soldOut && (
          <UnlessHers variantIds={product.variants.map((size) => size.id)}>
            <p className="tag absolute top-2 left-2 bg-paper">Slutsåld</p>
          </UnlessHers>
        )}
        <div className="mt-2 grid justify-items-start gap-1 empty:hidden">
          <AvoidMark productId={product.id} doubted={doubted} />
        </div>
      </Link>
      {inCarousel && (
        <p className="mt-1 text-small text-muted max-md:hidden">{truncate(product.description, TEASER_LENGTH)}</p>
      )}
      <CardControls product={toBuyable(product)} compact={inCarousel} />
    </article>
  )
}
