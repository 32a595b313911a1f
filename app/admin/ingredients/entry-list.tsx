import { List, listPath, type ListFrame } from '@/components/admin/list'
import { RemoveButton } from '@/components/admin/remove-button'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { knownAs } from '@/lib/ingredients/answers'
import { ownEntries } from '@/lib/ingredients/edit-glossary'
import { searchTextOf } from '@/lib/ingredients/entry-search'
import { groupNames } from '@/lib/ingredients/groups'
import { getGlossary } from '@/lib/ingredients/store'
import { byName } from '@/lib/plumbing/text'
import { listInMemory } from '@/lib/search/lists'
import { contents, remove } from './actions'

export async function EntryList(frame: ListFrame) {
  const { path, query } = frame
  const [glossary, own] = await Promise.all([getGlossary(), ownEntries()])
  const rows = glossary.entries.toSorted(byName).map((entry) => ({ ...entry, id: entry.slug }))
  const sought = knownAs(glossary, query.q)
  const soughtGroups = sought && (groupNames(sought.groups) || 'inga')
  return (
    <List
      {...frame}
      empty="Ordlistan är tom."
      notFound={
        sought &&
        (sought.entry
          ? `Vi läser ${query.q} som ${sought.entry.name}.`
          : `Vi känner igen ${query.q}, men namnet har ingen egen text. Grupper: ${soughtGroups}.`)
      }
      listing={await listInMemory(query, rows, searchTextOf)}
      columns={{
        Ingrediens: ({ name, swedishName }) => (
          <>
            <span className="font-medium">{name}</span>
            <span className="block text-small text-muted">{swedishName}</span>
          </>
        ),
        'Andra namn': ({ synonyms, swedishName }) => synonyms.filter((name) => name !== swedishName).join(', '),
        Grupper: ({ slug, groups }) =>
          own.get(slug)?.groupsAnswered === false ? (
            <span className="text-clay">Du har inte svarat än</span>
          ) : (
            groupNames(groups)
          ),
      }}
      actions={({ slug, name }) => (
        <>
          <Link
            href={listPath(path, query, { redigera: slug })}
            className="icon-button"
            aria-label={`Redigera ${name}`}
          >
            <Icon name="edit" />
          </Link>
          {own.has(slug) && (
            <RemoveButton
              id={slug}
              name={name}
              action={remove}
              contents={contents}
              question="Din text tas bort. Följde ingrediensen med från början får den tillbaka sin ursprungliga text."
            />
          )}
        </>
      )}
    />
  )
}
