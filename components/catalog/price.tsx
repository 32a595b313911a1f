import type { Size } from '@/lib/catalog/buyable'
import { priceTexts } from '@/lib/pricing/price-texts'

export function Price({ size, varies, className = '' }: { size: Size; varies?: boolean; className?: string }) {
  const { price, reduction, comparison, lowestPrior } = priceTexts(size, varies)
  return (
    <p className="flex flex-wrap items-baseline gap-x-2.5">
      <span className={`${className} ${lowestPrior ? 'text-clay' : ''}`}>{price}</span>
      {reduction && <span className="bg-clay px-1.5 text-label text-paper">{reduction}</span>}
      {comparison && <span className="text-label text-muted">{comparison}</span>}
      {lowestPrior && <span className="w-full text-label text-muted">{lowestPrior}</span>}
    </p>
  )
}
