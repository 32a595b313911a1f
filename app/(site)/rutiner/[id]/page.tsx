import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { RoutineView } from '@/components/routines/routine-view'
import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { publishedRoutinePath, routineByKey } from '@/lib/advice/routines/shown-routines'
import { cardTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { MISSING_PAGE, publicPage } from '@/lib/seo/metadata'

export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'id'>) {
  const id = positiveInteger((await params).id)
  const routine = id && (await routineByKey(String(id)))
  return routine && { ...routine, path: publishedRoutinePath(id) }
}

export async function generateMetadata(props: ParamsOf<'id'>) {
  const routine = await load(props)
  if (!routine) return MISSING_PAGE
  const { title, note, path, products } = routine
  return publicPage({ title, description: note, path, picture: products[0]?.pictures[0] })
}

export default async function PublishedRoutinePage(props: ParamsOf<'id'>) {
  const routine = await load(props)
  if (!routine) return <RedirectOrNotFound path={`/rutiner/${(await props.params).id}`} />
  await expireWith(routine.products.map(cardTag))
  const trail = [
    { name: 'Rutiner', path: '/rutiner' },
    { name: routine.title, path: routine.path },
  ]
  return <RoutineView routine={routine} above={<Breadcrumbs trail={trail} />} />
}
