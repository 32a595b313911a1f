import { pictureRows, plainText, type Content } from '@/lib/content/model'
import { pagePath } from '@/lib/content/paths'
import { storedContent } from '@/lib/content/schema'
import { db, editTransaction, type Tx } from '@/lib/plumbing/db'
import { saveRecord, type RecordRef, type Removed } from '@/lib/plumbing/db/save-record'
import { freeSlug } from '@/lib/plumbing/db/slugs'
import { Refusal } from '@/lib/plumbing/refusal'
import { slugify } from '@/lib/plumbing/text'

const MOST_PAGES = 200

/** An empty `slug` is made from the title. */
type Fields = {
  title: string
  slug: string
  content: Content
  searchTitle: string
  description: string
  published: boolean
}

export async function allPages() {
  const pages = await db().page.findMany({ select: { id: true, title: true, slug: true, published: true } })
  return pages.sort((a, b) => a.title.localeCompare(b.title, 'sv'))
}

export async function findPage(id: number) {
  const page = await db().page.findUnique({ where: { id } })
  return page && { ...page, content: storedContent(page.content) }
}

/** She may paste the whole address, of which the last part is hers to choose. */
async function chosenSlug(tx: Tx, typed: string, pageId?: number): Promise<string> {
  const slug = slugify(typed.split('/').findLast(Boolean) ?? '')
  const other = await tx.page.findUnique({ where: { slug } })
  if (other && other.id !== pageId) throw new Refusal(`Sidan ${other.title} har redan den adressen.`, 'slug')
  return slug
}

/** Every way to the old address leads straight to the new one, and none leads away from it. */
async function redirect(tx: Tx, from: string, to: string): Promise<void> {
  await tx.redirect.deleteMany({ where: { path: { in: [from, to] } } })
  await tx.redirect.updateMany({ where: { target: from }, data: { target: to, version: { increment: 1 } } })
  await tx.redirect.create({ data: { path: from, query: '', target: to } })
}

export function savePage(input: RecordRef & Fields): Promise<void> {
  return saveRecord('Page', input, {
    async create(tx, fields) {
      if ((await tx.page.count()) >= MOST_PAGES)
        throw new Refusal(`Du kan ha högst ${MOST_PAGES} sidor. Ta bort någon först.`)
      const { title, content, published } = fields
      const slug = await (fields.slug ? chosenSlug(tx, fields.slug) : freeSlug(tx, 'Page', title))
      const pictures = { create: pictureRows(content) }
      await tx.page.create({ data: { ...fields, slug, text: plainText(content), wasPublished: published, pictures } })
    },
    async update(tx, id, fields) {
      const { title, content, published } = fields
      const before = await tx.page.findUniqueOrThrow({ where: { id } })
      const slug = await chosenSlug(tx, fields.slug || slugify(title), id)
      if (slug !== before.slug && before.wasPublished) await redirect(tx, pagePath(before.slug), pagePath(slug))
      const pictures = { deleteMany: {}, create: pictureRows(content) }
      const wasPublished = before.wasPublished || published
      await tx.page.update({
        where: { id },
        data: { ...fields, slug, text: plainText(content), wasPublished, pictures },
      })
    },
  })
}

export const removePage = (id: number): Promise<Removed> =>
  editTransaction((tx) => tx.page.deleteMany({ where: { id } }))
