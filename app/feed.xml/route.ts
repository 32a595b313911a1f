import { pageShows } from '@/lib/plumbing/cache/pages'
import { productFeed } from '@/lib/seo/product-feed'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  await pageShows('all products')
  return new Response(await productFeed(), { headers: { 'content-type': 'application/xml; charset=utf-8' } })
}
