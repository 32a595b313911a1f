import { useMemo, useState } from 'react'
import { WhileOn } from '@/components/ui/areas'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import type { Facets } from '@/lib/catalog/facets'
import type { Counts } from '@/lib/catalog/search/filters'
import { FILTERS, type Filter, type ShopQuery } from '@/lib/catalog/shop-query'
import type { Group } from '@/lib/ingredients/groups'
import { AVOID_PATH } from '@/lib/ingredients/paths'
import { countOf } from '@/lib/plumbing/text'
import type { ShopListing } from '@/lib/shop/listing'
import { isTicked } from './shop-form'

export const FILTER_PANEL = 'filter'
const COUNTED = 'filter-enhet'

export const isOpenOverTop = (): boolean =>
  scrollY < innerHeight && document.querySelector(`#${FILTER_PANEL}:popover-open`) !== null

const TITLES: Record<Filter, { title: string; all?: string }> = {
  kategori: { title: 'Kategori', all: 'Alla kategorier' },
  egenskap: { title: 'Egenskaper' },
  marke: { title: 'Märke', all: 'Alla märken' },
  utan: { title: 'Innehåll' },
}

const COMMON_GROUPS: string[] = ['parfym', 'eteriska-oljor', 'uttorkande-alkohol', 'notoljor'] satisfies Group[]

type Choice = { slug: string; name: string; depth?: number }
type GroupProps = { filter: Filter; choices: Choice[]; chosen: string[]; counts: Counts[Filter] }

type BoxProps = Choice & { filter: Filter; count: number; ticked: boolean }

function Box({ filter, slug, name, depth, count, ticked }: BoxProps) {
  const countId = `antal-${filter}-${slug}`
  // The form ticks it from then on. React rewrites each input that it renders again, which is slow for so many.
  const [tickedAtFirst] = useState(ticked)
  const label = useMemo(
    () => (
      <label style={depth ? { paddingLeft: depth * 20 } : undefined}>
        <input
          type="checkbox"
          name={filter}
          value={slug}
          defaultChecked={tickedAtFirst}
          aria-describedby={`${countId} ${COUNTED}`}
        />
        {name}
      </label>
    ),
    [filter, slug, name, depth, countId, tickedAtFirst],
  )
  return (
    <div className={count > 0 ? 'filter-choice' : 'filter-choice text-muted'}>
      {label}
      <span id={countId}>{count}</span>
    </div>
  )
}

function Boxes({ filter, choices, chosen, counts }: GroupProps) {
  return choices.map(({ slug, name, depth }) => (
    <Box
      key={slug}
      filter={filter}
      slug={slug}
      name={name}
      depth={depth}
      count={counts[slug] ?? 0}
      ticked={isTicked(slug, chosen)}
    />
  ))
}

/** The common groups and those that she came with. The rest are folded, and a tick moves none of them. */
function ContentBoxes({ choices, ...group }: GroupProps) {
  const [unfolded] = useState([...COMMON_GROUPS, ...group.chosen])
  const folded = choices.filter(({ slug }) => !unfolded.includes(slug))
  const chosenCount = folded.filter(({ slug }) => group.chosen.includes(slug)).length
  return (
    <>
      <Boxes {...group} choices={choices.filter((choice) => !folded.includes(choice))} />
      {folded.length > 0 && (
        <details className="group/more">
          <summary className="choice text-muted hover:text-ink lg:min-h-8 lg:text-small">
            <Icon name="down" className="size-4.5 transition-transform group-open/more:rotate-180" />
            Fler filter ({chosenCount > 0 ? countOf(chosenCount, 'valt', 'valda') : folded.length})
          </summary>
          <Boxes {...group} choices={folded} />
        </details>
      )}
    </>
  )
}

function FilterGroup({ choices, ...group }: GroupProps) {
  if (choices.length === 0) return null
  const { title, all } = TITLES[group.filter]
  return (
    <fieldset className="mb-7 min-w-0">
      <legend className="caps mb-2 text-muted">{title}</legend>
      {group.filter === 'utan' ? (
        <ContentBoxes {...group} choices={choices} />
      ) : (
        <Boxes {...group} choices={all ? [{ slug: '', name: all }, ...choices] : choices} />
      )}
    </fieldset>
  )
}

type Props = { facets: Facets; query: ShopQuery; listing: ShopListing; failed: boolean }

/** A sheet on a phone and a side panel on a wide screen. It is one element, so the form has each box once. */
export function FilterPanel({ facets, query, listing: { total, counts }, failed }: Props) {
  const closes = { type: 'button', popoverTarget: FILTER_PANEL, popoverTargetAction: 'hide' } as const
  return (
    <div
      id={FILTER_PANEL}
      popover="auto"
      className="inset-x-0 top-auto max-h-[85dvh] w-full overscroll-contain bg-ground px-5 text-ink backdrop:bg-ink/40 lg:static lg:col-start-1 lg:row-span-2 lg:row-start-1 lg:block lg:max-h-none lg:overflow-visible lg:overscroll-auto lg:px-0"
    >
      <div className="flex items-center justify-between py-3 lg:hidden">
        <p className="font-serif text-heading font-medium">Filtrera</p>
        <button {...closes} className="icon-button -mr-3" aria-label="Stäng">
          <Icon name="close" />
        </button>
      </div>
      {FILTERS.map((filter) => (
        <FilterGroup
          key={filter}
          filter={filter}
          choices={facets[filter]}
          chosen={query[filter]}
          counts={counts[filter]}
        />
      ))}
      <span id={COUNTED} hidden>
        produkter
      </span>
      <WhileOn area="avoid">
        <Link href={AVOID_PATH} className="link -mt-4 inline-block py-3 text-small">
          Märk ut det jag undviker
        </Link>
      </WhileOn>
      <div className="sticky bottom-0 grid bg-ground py-4 scripted:lg:hidden">
        {failed ? (
          <button className="button-outline">Listan kunde inte hämtas. Försök igen</button>
        ) : (
          <button {...closes} aria-live="polite" className="button hidden scripted:flex">
            Visa {countOf(total, 'produkt', 'produkter')}
          </button>
        )}
        <button className="button scripted:hidden">Visa produkter</button>
      </div>
    </div>
  )
}
