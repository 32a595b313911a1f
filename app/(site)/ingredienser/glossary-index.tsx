'use client'

import { WhileOn } from '@/components/ui/areas'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { MoreLink } from '@/components/ui/section-heading'
import { createStore } from '@/components/ui/store'
import { shopPath, WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { searchTextOf, type ListedEntry } from '@/lib/ingredients/entry-search'
import { AVOID_PATH, ingredientPath } from '@/lib/ingredients/paths'
import { countOf, foldForSearch, searchWords } from '@/lib/plumbing/text'

const MOST_IN_PREVIEW = 8

// Outside the component, so that her search is there when she comes back from an entry.
const search = createStore('')

const initialOf = ({ name }: ListedEntry) => (/^\p{L}/u.test(name) ? name.charAt(0).toUpperCase() : '0–9')

function Entries({ id, entries }: { id?: string; entries: ListedEntry[] }) {
  return (
    <ul id={id} className="grid gap-x-8 pb-6 sm:grid-cols-2 xl:grid-cols-3">
      {entries.map(({ slug, name, swedishName }) => (
        <li key={slug} className="min-w-0">
          <Link href={ingredientPath(slug)} className="block py-2.5 leading-snug hover:text-clay">
            {name} <span className="block text-small text-muted">{swedishName}</span>
          </Link>
        </li>
      ))}
    </ul>
  )
}

function Letter({ initial, entries }: { initial: string; entries: ListedEntry[] }) {
  const preview = entries.slice(0, MOST_IN_PREVIEW).map(({ name }) => name)
  return (
    <details className="group/letter border-b">
      <summary className="flex min-h-14 items-center gap-4">
        <h2 className="w-10 shrink-0 text-heading whitespace-nowrap text-clay md:w-16">{initial}</h2>
        <span aria-hidden className="min-w-0 grow truncate text-small text-muted group-open/letter:invisible">
          {preview.join(' · ')}
        </span>
        <Icon name="down" className="size-4 transition-transform group-open/letter:rotate-180" />
      </summary>
      <div className="pl-14 md:pl-20">
        <Entries id={initial} entries={entries} />
      </div>
    </details>
  )
}

function Results({ typed, entries }: { typed: string; entries: ListedEntry[] }) {
  const words = searchWords(typed)
  const found = entries.filter((entry) => words.every((word) => foldForSearch(searchTextOf(entry)).includes(word)))
  return (
    <>
      <p role="status" className="caps py-5 text-muted">
        {found.length > 0 ? countOf(found.length, 'träff', 'träffar') : 'Ingen träff'}
      </p>
      {found.length > 0 ? (
        <Entries entries={found} />
      ) : (
        <p className="mb-6 max-w-md">
          Alla namn har inte en egen sida här. Tryck på namnet i en produkts ingredienslista, så ser du vad vi vet om
          det.
        </p>
      )}
      <a href={shopPath({ ...WHOLE_SHOP, q: typed.trim() })} className="button-outline">
        Sök i butiken
      </a>
    </>
  )
}

/** Every entry under its folded letter. With JavaScript they can be searched too. */
export function GlossaryIndex({ entries }: { entries: ListedEntry[] }) {
  const typed = search.useValue()
  const initials = [...new Set(entries.map(initialOf))]
  return (
    <div className="grid grid-cols-1 items-start gap-x-16 gap-y-3 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <div className="grid grid-cols-1 justify-items-start gap-2 lg:sticky lg:top-32">
        <div role="search" className="relative hidden w-full scripted:block">
          <input
            type="search"
            value={typed}
            onChange={({ target }) => search.set(target.value)}
            maxLength={200}
            autoComplete="off"
            aria-label="Sök ingrediens"
            placeholder="Sök namn eller grupp"
            className="input pl-11"
          />
          <Icon name="search" className="pointer-events-none absolute top-3.5 left-3.5 size-5" />
        </div>
        <WhileOn area="avoid">
          <MoreLink href={AVOID_PATH}>Jag undviker</MoreLink>
        </WhileOn>
      </div>
      <div className="border-t">
        {typed.trim() ? (
          <Results typed={typed} entries={entries} />
        ) : (
          initials.map((initial) => (
            <Letter key={initial} initial={initial} entries={entries.filter((entry) => initialOf(entry) === initial)} />
          ))
        )}
      </div>
    </div>
  )
}
