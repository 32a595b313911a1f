import { db, transaction, type Tx } from '@/lib/db'
import { saveRecord, type RecordRef } from '@/lib/db/save-record'
import { freeSlug } from '@/lib/db/slugs'
import type { Treatment } from '@/lib/db/types'
import { IN_ORDER } from './treatments'

export type Direction = 'up' | 'down'

type TreatmentFields = Omit<Treatment, 'id' | 'slug' | 'position' | 'version'>

const afterLast = ({ _max }: { _max: { position: number | null } }) => (_max.position ?? 0) + 1

export function saveTreatment(input: RecordRef & TreatmentFields): Promise<void> {
  return saveRecord('Treatment', input, {
    async create(tx, fields) {
      const position = afterLast(await tx.treatment.aggregate({ _max: { position: true } }))
      await tx.treatment.create({ data: { ...fields, position, slug: await freeSlug(tx, 'Treatment', fields.name) } })
    },
    update: (tx, id, data) => tx.treatment.update({ where: { id }, data }),
  })
}

export function saveTreatmentCategory(input: RecordRef & { name: string }): Promise<void> {
  return saveRecord('TreatmentCategory', input, {
    async create(tx, { name }) {
      const position = afterLast(await tx.treatmentCategory.aggregate({ _max: { position: true } }))
      await tx.treatmentCategory.create({ data: { name, position } })
    },
    update: (tx, id, data) => tx.treatmentCategory.update({ where: { id }, data }),
  })
}

export async function removeTreatment(id: number): Promise<void> {
  await db().treatment.deleteMany({ where: { id } })
}

export async function treatmentCategoryContents(categoryId: number): Promise<Record<string, string[]>> {
  const treatments = await db().treatment.findMany({ where: { categoryId }, orderBy: IN_ORDER })
  return { Behandlingar: treatments.map((treatment) => treatment.name) }
}

export async function removeTreatmentCategory(id: number): Promise<void> {
  await db().treatmentCategory.deleteMany({ where: { id } })
}

/** The rows' ids after one has changed places with its neighbour. */
function reordered(rows: { id: number }[], id: number, direction: Direction): number[] {
  const ids = rows.map((row) => row.id)
  const from = ids.indexOf(id)
  return from < 0 ? ids : ids.toSpliced(from, 1).toSpliced(Math.max(0, from + (direction === 'up' ? -1 : 1)), 0, id)
}

export function moveTreatment(id: number, direction: Direction): Promise<void> {
  return transaction(async (tx: Tx) => {
    const siblings = await tx.treatment.findMany({
      where: { category: { treatments: { some: { id } } } },
      orderBy: IN_ORDER,
    })
    for (const [position, each] of reordered(siblings, id, direction).entries()) {
      await tx.treatment.update({ where: { id: each }, data: { position } })
    }
  })
}

export function moveTreatmentCategory(id: number, direction: Direction): Promise<void> {
  return transaction(async (tx) => {
    const all = await tx.treatmentCategory.findMany({ orderBy: IN_ORDER })
    for (const [position, each] of reordered(all, id, direction).entries()) {
      await tx.treatmentCategory.update({ where: { id: each }, data: { position } })
    }
  })
}
