import type { Tx } from '@/lib/plumbing/db'
import { foldForSearch } from '@/lib/plumbing/text'
import { differences, isEmpty } from './differences'
import type { Problem } from './files/catalog-file'
import { groupBy } from './files/row'
import type { FileTreatment } from './files/sheet-file'
import { restorerOf } from './lost-characters'
import { NEW, taken, takes, type ImportRequest } from './options'

export const TREATMENT_FIELDS = {
  priceOre: 'pris',
  priceIsFrom: 'frånpris',
  minutes: 'tid',
  category: 'kategori',
  description: 'beskrivning',
  bookingUrl: 'bokningslänk',
} as const

const NEW_TREATMENT_NEEDS = ['priceOre', 'priceIsFrom', 'minutes', 'category']
const DEFAULT_CATEGORY = 'Behandlingar'
const AMBIGUOUS =
  'Flera behandlingar har det här namnet, och det går inte att se vilken raden gäller. Ändra den i formuläret.'

async function storedTreatments(tx: Tx) {
  const all = await tx.treatment.findMany({ include: { category: true }, orderBy: { id: 'asc' } })
  return all.map((treatment) => ({ ...treatment, category: treatment.category.name }))
}

type Stored = Awaited<ReturnType<typeof storedTreatments>>[number]

/** Without `stored` it is new. */
export type PlannedTreatment = {
  row: number
  name: string
  stored?: Stored
  changes: Pick<FileTreatment, keyof typeof TREATMENT_FIELDS>
}

type Comparable = Pick<FileTreatment, 'category' | 'minutes'>

const categoryKey = ({ category = DEFAULT_CATEGORY }: Comparable) => foldForSearch(category)

// The same name is often used for two lengths, or under two headings. The surest likeness is tried first.
const LIKENESSES: ((treatment: Comparable) => string)[] = [
  (treatment) => `${categoryKey(treatment)} ${String(treatment.minutes)}`,
  categoryKey,
  ({ minutes }) => String(minutes),
  () => '',
]

/** Pairs rows with stored treatments of the same name, wherever exactly one of each is alike. */
function pairUp(rows: FileTreatment[], namesakes: Stored[]): Map<FileTreatment, Stored> {
  const pairs = new Map<FileTreatment, Stored>()
  for (const likeness of LIKENESSES) {
    const paired = new Set(pairs.values())
    const free = groupBy(
      namesakes.filter((stored) => !paired.has(stored)),
      likeness,
    )
    for (const [key, alike] of groupBy(
      rows.filter((row) => !pairs.has(row)),
      likeness,
    )) {
      const stored = free.get(key)
      if (alike.length === 1 && stored?.length === 1) pairs.set(alike[0], stored[0])
    }
  }
  return pairs
}

function planRows(rows: FileTreatment[], namesakes: Stored[], problems: Problem[]): PlannedTreatment[] {
  const pairs = pairUp(rows, namesakes)
  return rows.flatMap((given) => {
    const { row, name } = given
    const stored = pairs.get(given)
    const changes = differences(TREATMENT_FIELDS, given, stored, problems)
    if (stored) return { row, name: stored.name, stored, changes }
    if (pairs.size < namesakes.length) problems.push({ row, message: AMBIGUOUS, skipped: true })
    else if (given.priceOre === undefined || given.minutes === undefined) {
      problems.push({ row, message: 'En ny behandling behöver både tid och pris.', skipped: true })
    } else return { row, name, changes: { category: DEFAULT_CATEGORY, ...changes } }
    return []
  })
}

function choicesIn(planned: PlannedTreatment[]): Record<string, string> {
  const present = new Set(
    planned.flatMap(({ stored, changes }) =>
      stored
        ? Object.keys(changes)
        : [NEW, ...Object.keys(changes).filter((field) => !NEW_TREATMENT_NEEDS.includes(field))],
    ),
  )
  const all = Object.entries({ [NEW]: 'nya behandlingar', ...TREATMENT_FIELDS })
  return Object.fromEntries(all.filter(([field]) => present.has(field)))
}

export async function planTreatments(
  tx: Tx,
  file: { treatments: FileTreatment[]; problems: Problem[] },
  request: ImportRequest,
) {
  const problems = [...file.problems]
  const stored = await storedTreatments(tx)
  const restore = restorerOf(stored.flatMap(({ name, category }) => [name, category]))
  const rows = file.treatments.map((row) => ({
    ...row,
    name: restore(row.name),
    category: row.category && restore(row.category),
  }))
  const byName = groupBy(stored, ({ name }) => foldForSearch(name))
  const planned = [...groupBy(rows, ({ name }) => foldForSearch(name))]
    .flatMap(([name, alike]) => planRows(alike, byName.get(name) ?? [], problems))
    .sort((a, b) => a.row - b.row)

  const narrowed = planned
    .filter((treatment) => treatment.stored !== undefined || takes(request, NEW))
    .map((treatment) => ({
      ...treatment,
      changes: taken(request, treatment.changes, treatment.stored ? [] : NEW_TREATMENT_NEEDS),
    }))
  const treatments = narrowed.filter(({ changes }) => !isEmpty(changes))
  return {
    treatments,
    choices: choicesIn(planned),
    unchanged: narrowed.length - treatments.length,
    problems: problems.sort((a, b) => a.row - b.row),
  }
}
