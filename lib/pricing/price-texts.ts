import { formatPrice } from '@/lib/plumbing/money'
import { comparisonPrice } from './comparison-price'

type Size = { size: string; priceOre: number; lowestPriorOre: number | null }

/** A product's price and what the law wants beside it, wherever it is shown. What does not apply is empty. */
export function priceTexts({ size, priceOre, lowestPriorOre }: Size, varies = false) {
  const comparison = comparisonPrice(priceOre, size)
  // Counted from the 30-day lowest price, and rounded down so that it never promises too much.
  const percentOff = lowestPriorOre ? Math.floor((100 * (lowestPriorOre - priceOre)) / lowestPriorOre) : 0
  return {
    price: `${varies ? 'Från ' : ''}${formatPrice(priceOre)}`,
    reduction: percentOff > 0 ? `−${percentOff} %` : '',
    comparison: comparison ? `Jfr-pris ${comparison}` : '',
    lowestPrior: lowestPriorOre ? `Lägsta pris 30 dagar före sänkningen: ${formatPrice(lowestPriorOre)}` : '',
  }
}
