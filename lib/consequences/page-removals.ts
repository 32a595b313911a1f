import { pagePath } from '@/lib/content/paths'
import { db } from '@/lib/plumbing/db'
import { getSettings } from '@/lib/settings/store'
import type { Consequences } from './consequences'

export async function ofRemovingPage(id: number): Promise<Consequences> {
  const page = await db().page.findUnique({ where: { id } })
  if (!page) return {}
  const path = pagePath(page.slug)
  const { items } = (await getSettings()).menu
  const redirects = await db().redirect.findMany({ where: { target: path }, take: 100 })
  const linking = await db().$queryRaw<{ title: string }[]>`
    SELECT title FROM "Page" WHERE id <> ${id} AND strpos(content::text, ${`"${path}"`}) > 0 ORDER BY id`
  return {
    'Försvinner ur menyn': items.flatMap((item) => (item.kind === 'page' && item.pageId === id ? item.label : [])),
    'Adresser som slutar fungera': [...(page.wasPublished ? [path] : []), ...redirects.map((each) => each.path)],
    'Sidor som länkar hit': linking.map(({ title }) => title),
  }
}
