import { notFound } from 'next/navigation'
import { RoutineView } from '@/components/routines/routine-view'
import { routineByKey } from '@/lib/advice/routines/shown-routines'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'

export const metadata = privatePage('Din rutin')

export default async function PersonalRoutinePage({ params }: ParamsOf<'token'>) {
  const routine = await routineByKey(firstOf((await params).token))
  return routine ? <RoutineView routine={routine} /> : notFound()
}
