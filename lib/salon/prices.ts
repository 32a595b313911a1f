import type { Treatment } from '@/lib/plumbing/db/types'
import { formatPrice } from '@/lib/plumbing/money'

type Priced = Pick<Treatment, 'priceOre' | 'priceIsFrom'>

export const treatmentPrice = ({ priceOre, priceIsFrom }: Priced): string =>
  `${priceIsFrom ? 'från ' : ''}${formatPrice(priceOre)}`

/** `60 min · från 900 kr` */
export const timeAndPrice = (treatment: Priced & { minutes: number }): string =>
  `${treatment.minutes} min · ${treatmentPrice(treatment)}`
