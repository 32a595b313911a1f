'use client'

import { Fragment, useState } from 'react'
import { DOUBTED_LOOK, FOUND_LOOK } from '@/components/ingredients/finding-tags'
import { useAvoided } from '@/components/ingredients/use-avoided'
import { WhileOn } from '@/components/ui/areas'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { findingsIn } from '@/lib/ingredients/avoiding'
import { AVOID_PATH, ingredientPath } from '@/lib/ingredients/paths'
import type { ShownName } from '@/lib/ingredients/shown-list'
import { NAME_SHEET, NameSheet, type MarkedName } from './name-sheet'
import { roleOf } from './name-texts'

export const LIST_ID = 'ingredienslista'

const MARK = 'px-1'
const UNKNOWN_LOOK = 'underline decoration-ink decoration-dotted underline-offset-4'

function markOf({ found, doubted }: MarkedName): { look: string; title: string } | undefined {
  if (found.length > 0) return { look: `${MARK} ${FOUND_LOOK}`, title: `Du undviker: ${found.join(', ')}` }
  if (doubted.length > 0)
    return { look: `${MARK} ${DOUBTED_LOOK}`, title: `Vi kan inte utesluta: ${doubted.join(', ')}` }
  return undefined
}

function Legend({ names }: { names: MarkedName[] }) {
  const hasDoubt = names.some(({ found, doubted }) => found.length === 0 && doubted.length > 0)
  return (
    <p className="mt-3 flex flex-wrap items-baseline gap-x-2 gap-y-1 text-label text-muted empty:hidden">
      {names.some(({ found }) => found.length > 0) && <span className={`tag ${FOUND_LOOK}`}>Du undviker</span>}
      {hasDoubt && <span className={`tag ${DOUBTED_LOOK}`}>Osäkert</span>}
      {names.some(({ known }) => !known) && <span className={UNKNOWN_LOOK}>Okänt namn</span>}
    </p>
  )
}

function Roles({ names }: { names: MarkedName[] }) {
  return (
    <details className="group/roles mt-3">
      <summary className="link flex min-h-touch items-center gap-2">
        Vad gör varje ingrediens?
        <Icon name="down" className="size-4 transition-transform group-open/roles:rotate-180" />
      </summary>
      <dl className="mb-2">
        {names.map((name) => (
          <div key={name.start} className="grid grid-cols-[3fr_2fr] gap-4 border-t py-2.5 *:min-w-0">
            <dt>
              {name.page ? (
                <Link href={ingredientPath(name.page.slug)} className="link -my-2.5 block py-2.5">
                  {name.label}
                </Link>
              ) : (
                name.label
              )}
            </dt>
            <dd className="hyphens-auto text-muted">{roleOf(name)}</dd>
          </div>
        ))}
      </dl>
    </details>
  )
}

/** The list exactly as it was typed. A name explains itself when it is tapped, and what she avoids is marked. */
export function IngredientList({ text, names: read }: { text: string; names: ShownName[] }) {
  const avoided = useAvoided()
  const [shownIndex, setShownIndex] = useState(-1)
  const names = read.map((name) => ({ ...name, ...findingsIn(name, avoided), label: text.slice(name.start, name.end) }))
  return (
    <div id={LIST_ID} className="text-small">
      {names.length > 0 && <p className="mb-2 text-muted">Tryck på ett namn för att läsa om det.</p>}
      <p className="leading-8 whitespace-pre-line text-muted">
        {names.map((name, index) => {
          const mark = markOf(name)
          return (
            <Fragment key={name.start}>
              {text.slice(names[index - 1]?.end ?? 0, name.start)}
              <button
                popoverTarget={NAME_SHEET}
                popoverTargetAction="show"
                onClick={() => setShownIndex(index)}
                title={mark?.title}
                className={`text-left leading-6 ${mark?.look ?? 'text-ink hover:text-clay'} ${name.known ? '' : UNKNOWN_LOOK}`}
              >
                {name.label}
              </button>
            </Fragment>
          )
        })}
        {text.slice(names.at(-1)?.end ?? 0)}
      </p>
      <Legend names={names} />
      {names.length > 0 && <Roles names={names} />}
      <WhileOn area="avoid">
        <Link href={AVOID_PATH} className="link inline-block py-3">
          {avoided.length > 0 ? 'Ändra vad du undviker' : 'Välj vad du vill undvika'}
        </Link>
      </WhileOn>
      <NameSheet name={names[shownIndex]} />
    </div>
  )
}
