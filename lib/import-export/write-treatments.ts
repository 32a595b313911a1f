import { inBatches } from '@/lib/plumbing/batches'
import type { EditTx } from '@/lib/plumbing/db'
import { insertRows, updateRows } from '@/lib/plumbing/db/bulk'
import { slugMaker } from '@/lib/plumbing/db/slugs'
import { foldForSearch } from '@/lib/plumbing/text'
import { groupBy } from './files/row'
import type { PlannedTreatment } from './plan-treatments'

const lastPosition = (rows: { position: number }[]) => rows.reduce((last, row) => Math.max(last, row.position), 0)

/** Creates the categories that are new, in the file's order, and gives all ids by name. */
async function categoryIds(tx: EditTx, names: string[]): Promise<Map<string, number>> {
  const stored = await tx.treatmentCategory.findMany()
  const wanted = groupBy(names, foldForSearch)
  for (const { name } of stored) wanted.delete(foldForSearch(name))
  const first = lastPosition(stored) + 1
  await insertRows(
    tx,
    'TreatmentCategory',
    Array.from(wanted.values(), ([name], index) => ({ name, position: first + index })),
  )
  return new Map((await tx.treatmentCategory.findMany()).map(({ id, name }) => [foldForSearch(name), id]))
}

/** New treatments go last, in the file's order. */
export async function writeTreatments(
  tx: EditTx,
  planned: PlannedTreatment[],
  onProgress: (share: number) => void,
): Promise<void> {
  const categories = await categoryIds(
    tx,
    planned.flatMap(({ changes }) => changes.category ?? []),
  )
  function idOf(category = ''): number {
    const id = categories.get(foldForSearch(category))
    if (id === undefined) throw new Error('A category was not added before it was used')
    return id
  }
  const existing = await tx.treatment.findMany({ select: { slug: true, position: true } })
  const slugFor = slugMaker(existing)
  let position = lastPosition(existing)
  let done = 0
  for await (const batch of inBatches(planned)) {
    const changed = batch.flatMap(({ stored, changes: { category, ...fields } }) =>
      // A form that is open must notice the import.
      stored ? { ...fields, id: stored.id, version: stored.version + 1, categoryId: category && idOf(category) } : [],
    )
    const added = batch
      .filter(({ stored }) => !stored)
      .map(
        ({
          name,
          changes: { category, description = '', priceOre = 0, priceIsFrom = false, minutes = 0, bookingUrl },
        }) => ({
          name,
          description,
          priceOre,
          priceIsFrom,
          minutes,
          bookingUrl,
          slug: slugFor(name),
          position: ++position,
          categoryId: idOf(category),
        }),
      )
    await updateRows(tx, 'Treatment', changed)
    await insertRows(tx, 'Treatment', added)
    done += batch.length
    onProgress(done / planned.length)
  }
}
