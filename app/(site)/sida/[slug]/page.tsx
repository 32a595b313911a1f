import { Article } from '@/components/content/article'
import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { picturesIn } from '@/lib/content/model'
import { pagePath } from '@/lib/content/paths'
import { publishedPage } from '@/lib/pages/shown-pages'
import type { ParamsOf } from '@/lib/plumbing/http/search-params'
import { MISSING_PAGE, publicPage } from '@/lib/seo/metadata'

export const generateStaticParams = () => []

export async function generateMetadata({ params }: ParamsOf<'slug'>) {
  const page = await publishedPage((await params).slug)
  if (!page) return MISSING_PAGE
  return publicPage({
    title: page.searchTitle || page.title,
    description: page.description || page.text,
    path: pagePath(page.slug),
    picture: picturesIn(page.content)[0]?.key,
  })
}

export default async function OwnPage({ params }: ParamsOf<'slug'>) {
  const { slug } = await params
  const page = await publishedPage(slug)
  if (!page) return <RedirectOrNotFound path={pagePath(slug)} />
  return (
    <div className="page pt-8 pb-section md:pt-16">
      <Article title={page.title} content={page.content} />
    </div>
  )
}
