import { db } from '@/lib/plumbing/db'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { getSettings } from '@/lib/settings/store'
import { PAGES_FOLDER, pagePath } from './paths'

/** Tells whether a link leads somewhere. One into what is off, or to a page of hers that is not published, does not. */
export async function linkCheck(): Promise<(href: string) => boolean> {
  const settings = await getSettings()
  const pages = await db().page.findMany({ where: { published: true }, select: { slug: true } })
  const moved = await db().redirect.findMany({ where: { path: { startsWith: PAGES_FOLDER } } })
  const pathOf = (href: string) => href.replace(/[?#].*/, '')
  const isPublished = (href: string) => pages.some(({ slug }) => pagePath(slug) === pathOf(href))
  return (href) => {
    if (isPublished(href)) return true
    const end = moved.find(({ path }) => path === pathOf(href))?.target ?? href
    return end.startsWith(PAGES_FOLDER) ? isPublished(end) : !leadsToWhatIsOff(end, settings)
  }
}
