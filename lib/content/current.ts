// Content names products, treatments and pages. What it shows of them is looked up each time that it is shown.
import { cardsByIds } from '@/lib/catalog/cards'
import { db } from '@/lib/plumbing/db'
import { allTreatments } from '@/lib/salon/treatments'
import { linkCheck } from './link-check'
import { isCard, plainText, type Block, type Card, type Content } from './model'

const idsIn = ({ content }: Content, type: Card['type']) =>
  content.filter(isCard).flatMap((card) => (card.type === type ? card.attrs.id : []))

/** The blocks to show, with today's products and treatments in their cards. Empty lines and hidden things are left out. */
export async function currentContent(content: Content) {
  const products = await cardsByIds(idsIn(content, 'productCard'))
  const treatments = await allTreatments()
  const blocks = content.content.map((block) => {
    if (!isCard(block)) return block.type === 'picture' || plainText(block).trim() ? block : undefined
    const isIt = ({ id }: { id: number }) => id === block.attrs.id
    if (block.type === 'productCard') {
      const product = products.find(isIt)
      return product && { type: 'product' as const, product }
    }
    const treatment = treatments.find(isIt)
    return treatment && { type: 'treatment' as const, treatment }
  })
  return { blocks: blocks.filter((block) => block !== undefined), leadsSomewhere: await linkCheck() }
}

export type CurrentContent = Awaited<ReturnType<typeof currentContent>>
export type CurrentBlock = CurrentContent['blocks'][number]

/** For the editor, whose cards show names. */
export async function withCardNames(content: Content): Promise<Content> {
  const products = await db().product.findMany({
    where: { id: { in: idsIn(content, 'productCard') } },
    select: { id: true, name: true, status: true },
  })
  const named = {
    productCard: products.map(({ id, name, status }) => ({
      id,
      name: status === 'published' ? name : `${name} (dold, visas inte)`,
    })),
    treatmentCard: await allTreatments(),
  }
  const withName = (block: Block): Block => {
    if (!isCard(block)) return block
    const { id } = block.attrs
    return {
      ...block,
      attrs: { id, name: named[block.type].find((each) => each.id === id)?.name ?? 'Borttagen, visas inte' },
    }
  }
  return { ...content, content: content.content.map(withName) }
}
