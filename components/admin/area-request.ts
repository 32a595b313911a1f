import { requireAdmin } from '@/lib/auth/current-user'
import { firstOf, positiveInteger, type QueryPage } from '@/lib/http/search-params'
import { readListQuery, type ListQuery } from '@/lib/listing'

/** Guards a list page, and reads what it is asked to show. `editId` is 0 while nothing is being edited. */
export async function areaRequest({ searchParams }: QueryPage): Promise<{ query: ListQuery; editId: number }> {
  await requireAdmin()
  const params = await searchParams
  return { query: readListQuery(params), editId: positiveInteger(firstOf(params.redigera)) ?? 0 }
}
