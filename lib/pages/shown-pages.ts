import { cache } from 'react'
import { pagePath } from '@/lib/content/paths'
import { storedContent } from '@/lib/content/schema'
import { db } from '@/lib/plumbing/db'

export const publishedPages = cache(() =>
  db().page.findMany({
    where: { published: true },
    select: { id: true, slug: true, title: true },
    orderBy: { id: 'asc' },
  }),
)

export const publishedPage = cache(async (slug: string) => {
  const page = await db().page.findFirst({ where: { slug, published: true } })
  return page && { ...page, content: storedContent(page.content) }
})

export const publishedPagePath = async (slug: string): Promise<string | undefined> =>
  (await publishedPages()).some((page) => page.slug === slug) ? pagePath(slug) : undefined
