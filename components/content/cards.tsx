import type { ReactNode } from 'react'
import { Price } from '@/components/catalog/price'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { Picture } from '@/components/ui/picture'
import { isInStock, shownPrice } from '@/lib/catalog/buyable'
import type { ProductCard } from '@/lib/catalog/cards'
import { productPath } from '@/lib/catalog/paths'
import { joinPresent } from '@/lib/plumbing/text'
import { treatmentPath } from '@/lib/salon/paths'
import { timeAndPrice } from '@/lib/salon/prices'
import type { ListedTreatment } from '@/lib/salon/treatments'

type Props = {
  href: string
  above: string
  name: string
  picture?: string | null
  whole?: boolean
  children: ReactNode
}

function Summary({ href, above, name, picture, whole, children }: Props) {
  return (
    <Link
      href={href}
      className="group grid grid-cols-[min(28%,8rem)_minmax(0,1fr)_auto] items-center gap-4 border bg-paper pr-3 text-small md:gap-6 md:pr-6"
    >
      <Picture picture={picture} whole={whole} sizes="128px" className="aspect-product min-h-full w-full" />
      <div className="py-3">
        <p className="text-label text-muted">{above}</p>
        <p className="my-1 font-serif text-name font-medium decoration-1 underline-offset-4 group-hover:underline">
          {name}
        </p>
        {children}
      </div>
      <Icon name="arrow" className="size-4" />
    </Link>
  )
}

export function ProductSummary({ product }: { product: ProductCard }) {
  const { id, brand, name, pictures, variants } = product
  const price = shownPrice(product)
  const above = joinPresent([brand, price && !price.varies && price.size.size], ' · ')
  return (
    <Summary href={productPath(id)} above={above} name={name} picture={pictures[0]} whole>
      {price && <Price {...price} className="text-body" />}
      {!isInStock(variants) && <p className="tag mt-1">Slutsåld</p>}
    </Summary>
  )
}

export function TreatmentSummary({ treatment }: { treatment: ListedTreatment }) {
  const { slug, category, name, coverKey } = treatment
  return (
    <Summary href={treatmentPath(slug)} above={category} name={name} picture={coverKey}>
      <p>{timeAndPrice(treatment)}</p>
    </Summary>
  )
}
