import { UnlessHers } from '@/components/cart/unless-hers'
import { Price } from '@/components/catalog/price'
import { AvoidMark } from '@/components/ingredients/avoid-mark'
import { Picture } from '@/components/ui/picture'
import type { ShownRoutine } from '@/lib/advice/routines/shown-routines'
import { isInStock, shownPrice, shownSize } from '@/lib/catalog/buyable'
import type { ProductCard } from '@/lib/catalog/cards'
import { productPath } from '@/lib/catalog/paths'
import { joinPresent } from '@/lib/plumbing/text'

function StepProduct({ product, note }: { product: ProductCard; note: string }) {
  const size = shownSize(product)
  const price = shownPrice(product)
  return (
    <>
      <a href={productPath(product.id, size?.id)} className="font-serif text-name font-medium hover:underline">
        {product.name}
      </a>
      <p className="text-small text-muted">{note}</p>
      {price && isInStock(product.variants) ? (
        <Price {...price} className="text-small" />
      ) : (
        <UnlessHers variantIds={product.variants.map(({ id }) => id)}>
          <p className="tag">Slutsåld</p>
        </UnlessHers>
      )}
      <AvoidMark productId={product.id} />
    </>
  )
}

export function Step({ step: { product, note }, number }: { step: ShownRoutine['steps'][number]; number: number }) {
  return (
    <li className="grid grid-cols-[6rem_minmax(0,1fr)] items-center gap-5 py-5">
      <Picture picture={product?.pictures[0]} whole sizes="96px" />
      <div className="grid justify-items-start gap-1">
        <p className="caps text-muted">{joinPresent([`Steg ${number}`, product && shownSize(product)?.size], ' · ')}</p>
        {product ? (
          <StepProduct product={product} note={note} />
        ) : (
          <>
            <p className="font-serif text-name font-medium">Fråga oss om det här steget</p>
            <p className="text-small text-muted">{note}</p>
            <p className="tag">Finns inte i butiken just nu</p>
          </>
        )}
      </div>
    </li>
  )
}
