import { List, listPath, type ListFrame } from '@/components/admin/list'
import { Link } from '@/components/ui/link'
import { LONGEST_NAME, suggestionsFor } from '@/lib/ingredients/answers'
import { isVague } from '@/lib/ingredients/avoiding'
import { groupNames } from '@/lib/ingredients/groups'
import type { Reading } from '@/lib/ingredients/lookup'
import { getGlossary } from '@/lib/ingredients/store'
import { listUnknownNames } from '@/lib/ingredients/unknown-names'
import { joinPresent, truncate } from '@/lib/plumbing/text'
import { AnswerButtons } from './answer-buttons'

const EMPTY = 'Vi känner igen alla namn i dina produkter.'

/** What the name does to the filters until she has answered. */
function effectOf({ groups, doubtful }: Reading): string {
  const doubt = isVague(doubtful) ? `Gör ${doubtful.length} filter osäkra.` : `Osäkert: ${groupNames(doubtful)}.`
  const effects = [
    groups.length > 0 && `Räknas tills vidare till: ${groupNames(groups)}.`,
    doubtful.length > 0 && doubt,
  ]
  return joinPresent(effects, ' ') || 'Påverkar inget filter.'
}

export async function UnknownList(frame: ListFrame) {
  const { path, query } = frame
  const [glossary, listing] = await Promise.all([getGlossary(), listUnknownNames(query)])
  const rows = listing.rows.map((row) => ({ ...row, id: row.label, reading: glossary.read(row.label)[0] }))
  return (
    <List
      {...frame}
      empty={EMPTY}
      notFound={query.q ? undefined : EMPTY}
      listing={{ ...listing, rows }}
      columns={{
        Namn: ({ label, reading }) => (
          <>
            <span className="font-medium">{truncate(label, 120)}</span>
            <span className="block text-small text-muted">{reading && effectOf(reading)}</span>
          </>
        ),
        'Finns i': ({ products, example, exampleId }) => (
          <>
            {products > 1 && `${products} produkter, bland annat `}
            <Link href={`/admin/products?redigera=${exampleId}`} className="link">
              {example}
            </Link>
          </>
        ),
        'Vad är det?': ({ label, reading }) =>
          label.length > LONGEST_NAME ? (
            'För långt för att vara ett namn. Rätta listan i produkten.'
          ) : (
            <AnswerButtons
              name={label}
              suggestions={suggestionsFor(glossary, label)}
              resembled={reading?.groups ?? []}
              entryPath={listPath(path, query, { ny: label })}
            />
          ),
      }}
    />
  )
}
