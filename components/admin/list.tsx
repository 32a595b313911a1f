import NextForm from 'next/form'
import type { ComponentProps } from 'react'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { Pagination } from '@/components/ui/pagination'
import { Sprig } from '@/components/ui/sprig'
import { Table } from '@/components/ui/table'
import type { Listing, ListQuery } from '@/lib/plumbing/db/listing'
import { withQuery } from '@/lib/plumbing/http/search-params'

type Keyed = { id: number | string }

export type ListProps<Row extends Keyed> = Omit<ComponentProps<typeof Table<Row>>, 'rows'> & {
  path: string
  query: ListQuery
  listing: Listing<Row>
  /** What to say while there is nothing at all. */
  empty: string
  /** What to say when a search or a filter leaves nothing. */
  notFound?: string
  /** Labels by the value that each has in the address. */
  filters?: Record<string, string>
  /** The search box's placeholder. Null for a list without search. */
  search?: string | null
}

/** What a page with several lists hands to the one that it shows. */
export type ListFrame = Pick<ListProps<Keyed>, 'path' | 'query' | 'filters'>

export function listPath(
  path: string,
  { q, filter, page }: ListQuery,
  extra: Record<string, number | string> = {},
): string {
  return withQuery(path, { q, visa: filter, sida: page > 1 ? page : undefined, ...extra })
}

/** Search, filters, rows and pages: every list in the admin. */
export function List<Row extends Keyed>({
  path,
  query,
  listing,
  empty,
  notFound = 'Inget hittades.',
  filters,
  search = 'Sök',
  ...table
}: ListProps<Row>) {
  const isNarrowed = Boolean(query.q || query.filter)
  const hasTools = isNarrowed || listing.total > 0
  return (
    <div className="grid grid-cols-1 gap-3 md:gap-5">
      {search && hasTools && (
        <NextForm action={path} scroll={false} prefetch={false} role="search" className="relative md:max-w-md">
          {query.filter && <input type="hidden" name="visa" value={query.filter} />}
          <input
            key={query.q}
            type="search"
            name="q"
            defaultValue={query.q}
            placeholder={search}
            aria-label={search}
            className="input pr-12"
          />
          <button className="icon-button absolute top-0.5 right-0.5" aria-label="Sök i listan">
            <Icon name="search" />
          </button>
        </NextForm>
      )}
      {filters && (
        <nav aria-label="Visa" className="flex flex-wrap gap-1.5 md:gap-2">
          {Object.entries(filters).map(([filter, label]) => (
            <Link
              key={filter}
              href={listPath(path, { ...query, filter, page: 1 })}
              scroll={false}
              aria-current={filter === query.filter ? 'true' : undefined}
              className="chip max-md:px-3"
            >
              {label}
            </Link>
          ))}
        </nav>
      )}
      {listing.total > 0 ? (
        <Table rows={listing.rows} {...table} />
      ) : (
        <div className="grid justify-items-center gap-3 border bg-paper px-4 py-12 text-center text-muted">
          <Sprig className="h-16 text-edge" />
          <p>{isNarrowed ? notFound : empty}</p>
        </div>
      )}
      <Pagination {...listing} pathOf={(page) => listPath(path, { ...query, page })} />
    </div>
  )
}
