// Copies rows by what the catalogue of PostgreSQL says about them, so that new columns and tables need no change here.
import { runSql } from '../support/database'

/** A table is copied as often as the first of these that its foreign keys lead to. */
const ROOTS = ['Order', 'Product', 'User'] as const
type Root = (typeof ROOTS)[number]

/** How many times as many rows each family should have. */
export type Factors = Record<Root, number>

// Copies come after the originals, so that a first page is as varied as the demo's and the same at every size.
const OVERRIDES: Record<string, string> = {
  'Product.featured': 'false',
  'Product.sortKey': `'~' || lpad(copy::text, 4, '0') || "sortKey"`,
}

type Column = { table: string; name: string; type: string; parent: string | null; key: 'primary' | 'unique' | null }

const COLUMNS = `
  SELECT t.relname AS table, a.attname AS name, a.atttypid::regtype::text AS type,
    (SELECT p.relname FROM pg_constraint JOIN pg_class p ON p.oid = confrelid
     WHERE conrelid = t.oid AND conkey[1] = a.attnum LIMIT 1) AS parent,
    (SELECT min(CASE WHEN indisprimary THEN 'primary' ELSE 'unique' END) FROM pg_index
     WHERE indrelid = t.oid AND indisunique AND indnatts = 1 AND indkey[0] = a.attnum) AS key
  FROM pg_class t JOIN pg_attribute a ON a.attrelid = t.oid
  WHERE t.relnamespace = 'public'::regnamespace AND t.relkind = 'r'
    AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''`

function familiesOf(columns: Column[]): Map<string, Root> {
  const families = new Map<string, Root>(ROOTS.map((root) => [root, root]))
  for (const root of ROOTS) {
    // A Set's loop also visits what is added on the way.
    const members = new Set<string>([root])
    for (const member of members) {
      for (const { table, parent } of columns) if (parent === member && !families.has(table)) members.add(table)
    }
    for (const member of members) families.set(member, root)
  }
  return families
}

/** A key's value in copy number `copy`, where 0 is the original. Both ends of a foreign key work it out alike. */
function copiedKey({ name, type }: Column, copy: string): string {
  if (type === 'integer') return `"${name}" + ${copy} * 100000`
  return `CASE ${copy} WHEN 0 THEN "${name}" ELSE md5("${name}" || '/' || ${copy})::uuid::${type} END`
}

export async function grow(url: string, factors: Factors): Promise<void> {
  const columns = await runSql<Column>(url, COLUMNS)
  const families = familiesOf(columns)

  function valueOf(column: Column): string {
    const { table, name, type, parent, key } = column
    const parentFamily = families.get(parent ?? '')
    // The remainder spreads the orders over the copies of products and customers.
    if (parentFamily) return copiedKey(column, `(copy % ${factors[parentFamily]})`)
    // Dearer, for the same reason as OVERRIDES.
    if (table === 'Variant' && name.endsWith('Ore')) return `"${name}" + copy * 100000`
    if (parent || !key) return OVERRIDES[`${table}.${name}`] ?? `"${name}"`
    return key === 'unique' && type === 'text' ? `copy || '.' || "${name}"` : copiedKey(column, 'copy')
  }

  const inserts = [...families].map(([table, family]) => {
    const own = columns.filter((column) => column.table === table)
    return `INSERT INTO "${table}" (${own.map(({ name }) => `"${name}"`).join(', ')})
      SELECT ${own.map(valueOf).join(', ')} FROM "${table}", generate_series(1, ${factors[family] - 1}) AS copy
      ORDER BY copy ON CONFLICT DO NOTHING`
  })
  // With triggers off, rows are copied as they are and in any order. New ids go on below the first copy's.
  await runSql(url, ['SET session_replication_role = replica', ...inserts].join(';\n'))
  await runSql(url, 'TRUNCATE "DaySum"; SELECT add_to_day_sums(min(id), max(id)) FROM "JournalEntry"')
  await runSql(url, 'VACUUM ANALYZE')
}
