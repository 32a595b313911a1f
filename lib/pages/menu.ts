import { cache } from 'react'
import { linkCheck } from '@/lib/content/link-check'
import { parseLink } from '@/lib/content/links'
import { pagePath } from '@/lib/content/paths'
import { siteUrl } from '@/lib/plumbing/env'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { MENU_PAGES, type MenuItem } from '@/lib/settings/menu'
import { getSettings } from '@/lib/settings/store'
import { publishedPages } from './shown-pages'

export type MenuLink = { href: string; label: string }

async function linkOf(item: MenuItem): Promise<MenuLink | undefined> {
  if (item.kind === 'ours') return { href: item.path, label: MENU_PAGES[item.path] }
  if (item.kind === 'link') {
    // She may have pasted the whole address of a page on this site.
    const href = parseLink(item.url, new URL(siteUrl('/')).origin) ?? item.url
    return href.startsWith('/') && !(await linkCheck())(href) ? undefined : { href, label: item.label }
  }
  const page = (await publishedPages()).find(({ id }) => id === item.pageId)
  return page && { href: pagePath(page.slug), label: item.label }
}

/** Her menu, less what is off, unpublished or removed. The footer has all of it. */
export const shownMenu = cache(async (): Promise<Record<'header' | 'footer', MenuLink[]>> => {
  const settings = await getSettings()
  const menu = { header: [] as MenuLink[], footer: [] as MenuLink[] }
  for (const item of settings.menu.items) {
    const link = await linkOf(item)
    if (!link || leadsToWhatIsOff(link.href, settings)) continue
    menu.footer.push(link)
    if (!item.footerOnly) menu.header.push(link)
  }
  return menu
})
