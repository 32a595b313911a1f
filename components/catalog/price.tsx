import { formatPrice } from '@/lib/money'
import { comparisonPrice } from '@/lib/pricing/comparison-price'
import type { Size } from './buyable'

export function Price({ size, className }: { size: Size; className?: string }) {
  const comparison = comparisonPrice(size.priceOre, size.size)
  return (
    <p className="flex flex-wrap items-baseline gap-x-2.5">
      <span className={className}>{formatPrice(size.priceOre)}</span>
      {comparison && <span className="text-label text-muted">Jfr-pris {comparison}</span>}
    </p>
  )
}
