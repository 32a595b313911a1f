import { brandPath, categoryPath } from '@/lib/catalog/paths'
import { db } from '@/lib/plumbing/db'
import { sitePaths } from '@/lib/seo/site-paths'

/** Pages and files that the sitemap leaves out. */
const UNLISTED = [
  '/403',
  '/checkout',
  '/checkout/presentkort',
  '/feed.xml',
  '/forgot-password',
  '/kom-igang',
  '/login',
  '/login/kod',
  '/presentkort',
  '/delning.jpg',
  '/favicon.ico',
  '/icon.svg',
  '/register',
  '/robots.txt',
  '/shop/sok',
  '/sitemap.xml',
  '/success',
  '/user/profil',
]

/** The paths that answer by themselves. No redirect applies to them. */
export async function existingPaths(): Promise<Set<string>> {
  // An empty category or brand has a page too.
  const categories = await db().category.findMany({ select: { slug: true } })
  const brands = await db().brand.findMany({ select: { slug: true } })
  return new Set([
    ...(await sitePaths()),
    ...categories.map(({ slug }) => categoryPath(slug)),
    ...brands.map(({ slug }) => brandPath(slug)),
    ...UNLISTED,
  ])
}
