import type { MetadataRoute } from 'next'
import { siteUrl } from '@/lib/plumbing/env'
import { indexedPaths } from '@/lib/seo/site-paths'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  return (await indexedPaths()).map((path) => ({ url: siteUrl(path) }))
}
