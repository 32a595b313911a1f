import { PAGE_LIMITS } from '@/lib/content/model'
import { contentField } from '@/lib/content/schema'
import { savePage } from '@/lib/pages/edit-pages'
import { db } from '@/lib/plumbing/db'
import { form } from './forms'

const words = (text, href) => ({
  type: 'text',
  text,
  marks: href ? [{ type: 'link', attrs: { href } }] : undefined,
})
export const paragraph = (text, href) => ({ type: 'paragraph', content: [words(text, href)] })
export const productCard = ({ productId }) => ({ type: 'productCard', attrs: { id: productId } })

/** What the server makes of the editor's field. */
export const readField = (blocks, limits = PAGE_LIMITS) =>
  contentField(limits).safeParse(JSON.stringify({ type: 'doc', content: blocks }))

export const contentOf = (...blocks) => readField(blocks).data

/** Saves a page, or changes the one that `fields` is, and gives it as it is stored. */
export async function aPage({ id = null, version = 0, ...fields } = {}) {
  const { title = 'Avbokning', slug = '', content = contentOf(paragraph('Avboka i tid.')), published = true } = fields
  await savePage(form({ id, version, title, slug, content, published, searchTitle: '', description: '' }))
  return db().page.findFirst({ where: { id: id ?? undefined }, orderBy: { id: 'desc' } })
}
