import { Icon } from '@/components/ui/icon'
import type { Buyable, Size } from '@/lib/catalog/buyable'
import { KIND_WORDS } from '@/lib/catalog/variant-kinds'
import { formatPrice } from '@/lib/plumbing/money'

type Props = { id: string; product: Buyable; chosen: Size | undefined; onChoose: (size: Size) => void }

export function SizeMenu({ id, product, chosen, onChoose }: Props) {
  const closes = { popoverTarget: id, popoverTargetAction: 'hide' } as const
  const title = `Välj ${KIND_WORDS[product.variantKind].one}`
  return (
    <div id={id} popover="auto" role="dialog" aria-label={`${title}, ${product.name}`} className="sheet">
      <div className="flex items-center justify-between">
        <p className="caps text-muted">{title}</p>
        <button {...closes} className="icon-button -mr-3 md:hidden" aria-label="Stäng">
          <Icon name="close" />
        </button>
      </div>
      <p className="mb-2 font-serif text-name font-medium md:hidden">{product.name}</p>
      {product.variants.map((size) => (
        <button key={size.id} {...closes} onClick={() => onChoose(size)} className="sheet-row">
          <span>
            {size.size} {size.id === chosen?.id && <span className="text-muted">(vald)</span>}
          </span>
          {size.available > 0 ? formatPrice(size.priceOre) : <span className="text-muted">Slutsåld</span>}
        </button>
      ))}
    </div>
  )
}
