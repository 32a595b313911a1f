// A letter's text part.
import { isInStock, shownPrice } from '@/lib/catalog/buyable'
import type { ProductCard } from '@/lib/catalog/cards'
import { productPath } from '@/lib/catalog/paths'
import type { CurrentBlock, CurrentContent } from '@/lib/content/current'
import { linkOf, plainText, type Inline, type Passage } from '@/lib/content/model'
import { siteUrl } from '@/lib/plumbing/env'
import { joinPresent } from '@/lib/plumbing/text'
import { priceTexts } from '@/lib/pricing/price-texts'
import { treatmentPath } from '@/lib/salon/paths'
import { timeAndPrice } from '@/lib/salon/prices'

export const absolute = (href: string): string => (href.startsWith('/') ? siteUrl(href) : href)

/** The same figures and notes as on the site. */
export function productLines(product: ProductCard): { price: string; notes: string[] } {
  const shown = shownPrice(product)
  if (!shown) return { price: '', notes: [] }
  const { price, reduction, comparison, lowestPrior } = priceTexts(shown.size, shown.varies)
  return {
    price: joinPresent([!shown.varies && shown.size.size, price, reduction], ' · '),
    notes: [comparison, lowestPrior, isInStock(product.variants) ? '' : 'Slutsåld'].filter(Boolean),
  }
}

export function bodyText({ blocks, leadsSomewhere }: CurrentContent): string {
  function addressAfter(inline: Inline): string {
    const href = inline.type === 'text' && linkOf(inline)
    return href && leadsSomewhere(href) ? ` (${absolute(href).replace(/^(tel|mailto):/, '')})` : ''
  }

  const inlineText = (inline: Inline) => plainText(inline) + addressAfter(inline)

  function passageText(passage: Passage): string {
    if (passage.type === 'paragraph') return passage.content.map(inlineText).join('')
    const markerOf = (index: number) =>
      passage.type === 'bulletList' ? '-' : `${(passage.attrs?.start ?? 1) + index}.`
    return passage.content
      .map((item, index) => `${markerOf(index)} ${item.content.map(passageText).join('\n').replaceAll('\n', '\n  ')}`)
      .join('\n')
  }

  function blockText(block: CurrentBlock): string {
    switch (block.type) {
      case 'heading':
        return plainText(block).toUpperCase() + block.content.map(addressAfter).join('')
      case 'question': {
        const [title, ...answer] = block.content
        return [title.content.map(inlineText).join(''), ...answer.map(passageText)].join('\n')
      }
      case 'picture':
        return `[Bild: ${block.attrs.alt}]`
      case 'product': {
        const { id, name, brand } = block.product
        const { price, notes } = productLines(block.product)
        return joinPresent([joinPresent([name, brand]), price, ...notes, siteUrl(productPath(id))], '\n')
      }
      case 'treatment':
        return [block.treatment.name, timeAndPrice(block.treatment), siteUrl(treatmentPath(block.treatment.slug))].join(
          '\n',
        )
      default:
        return passageText(block)
    }
  }
  return blocks.map(blockText).join('\n\n')
}
