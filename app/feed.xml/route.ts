import { ANY_PRODUCT } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { productFeed } from '@/lib/seo/product-feed'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  await expireWith([ANY_PRODUCT])
  return new Response(await productFeed(), { headers: { 'content-type': 'application/xml; charset=utf-8' } })
}
