import { notFound } from 'next/navigation'
import { RoutineView } from '@/components/routines/routine-view'
import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { positiveInteger, type ParamsOf } from '@/lib/http/search-params'
import { publishedRoutinePath, routineByKey } from '@/lib/routines/shown-routines'
import { publicPage } from '@/lib/seo/metadata'

export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'id'>) {
  const id = positiveInteger((await params).id) ?? notFound()
  return { routine: (await routineByKey(String(id))) ?? notFound(), path: publishedRoutinePath(id) }
}

export async function generateMetadata(props: ParamsOf<'id'>) {
  const { routine, path } = await load(props)
  return publicPage({
    title: routine.title,
    description: routine.note,
    path,
    picture: routine.products[0]?.pictures[0],
  })
}

export default async function PublishedRoutinePage(props: ParamsOf<'id'>) {
  const { routine, path } = await load(props)
  return (
    <RoutineView
      routine={routine}
      above={
        <Breadcrumbs
          trail={[
            { name: 'Rutiner', path: '/rutiner' },
            { name: routine.title, path },
          ]}
        />
      }
    />
  )
}
