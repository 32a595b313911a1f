import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { shopPath, WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { countOf } from '@/lib/plumbing/text'
import { HitRow } from './hit-row'
import { optionId, useCombobox, useTyped } from './use-combobox'
import { useSuggestions } from './use-suggestions'

export type SuggestionProps = { id: string; input: HTMLInputElement; onLeave: () => void }

export function Suggestions({ id, input, onLeave }: SuggestionProps) {
  const router = useRouter()
  const typed = useTyped(input)
  const answer = useSuggestions(typed)
  const { products = [], salon = [], isSalonFirst, total = 0, corrected } = answer ?? {}
  const groups = Object.entries({ Produkter: products, 'I salongen': salon }).filter(([, hits]) => hits.length > 0)
  if (isSalonFirst) groups.reverse()
  const allHits = shopPath({ ...WHOLE_SHOP, q: typed.trim() })
  const paths = total > 0 ? [...groups.flatMap(([, hits]) => hits.map(({ path }) => path)), allHits] : []
  const { isWanted, isOpen, active } = useCombobox(input, paths, go)

  function go(path: string): void {
    onLeave()
    input.blur()
    if (path === allHits) input.form?.requestSubmit()
    else router.push(path)
  }

  function option(path: string, content: ReactNode) {
    const index = paths.indexOf(path)
    return (
      <div
        key={path}
        id={optionId(index)}
        role="option"
        aria-selected={index === active}
        onClick={() => go(path)}
        className="-mx-2 flex min-h-touch cursor-pointer items-center gap-4 px-2 py-1.5 -outline-offset-2 hover:bg-sand aria-selected:bg-sand aria-selected:outline-2"
      >
        {content}
      </div>
    )
  }

  const found = total > 0 ? countOf(total, 'träff', 'träffar') : 'Inga träffar'
  return (
    // A press must not take the focus from the field, which would close the list under her finger.
    <div
      onMouseDown={(event) => event.preventDefault()}
      className={
        isWanted && answer
          ? 'pt-3 text-left xl:absolute xl:top-full xl:right-0 xl:mt-2 xl:max-h-[calc(100dvh-10rem)] xl:w-md xl:overflow-y-auto xl:border xl:border-edge xl:bg-paper xl:p-5'
          : undefined
      }
    >
      <p role="status" className="text-small text-muted">
        {isWanted && answer && `${found} för ”${corrected ?? answer.q}”`}
      </p>
      <div id={id} role="listbox" aria-label="Förslag" hidden={!isOpen}>
        {groups.map(([title, hits]) => (
          <div key={title} role="group" aria-label={title}>
            <div aria-hidden className="caps mt-4 mb-1 text-muted">
              {title}
            </div>
            {hits.map(({ path, ...hit }) => option(path, <HitRow {...hit} />))}
          </div>
        ))}
        {total > 0 &&
          option(
            allHits,
            <span className="caps flex grow items-center justify-between text-accent">
              Visa alla träffar <Icon name="arrow" />
            </span>,
          )}
      </div>
    </div>
  )
}
