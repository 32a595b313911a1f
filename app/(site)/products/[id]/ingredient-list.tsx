'use client'

import Link from 'next/link'
import { Fragment, useState } from 'react'
import { Icon } from '@/components/ui/icon'
import { AVOID_PATH, ingredientPath } from '@/lib/ingredients/paths'

export type Span = { start: number; end: number; slug?: string; title?: string; description?: string }

const POPOVER = 'ingrediens'
const UNKNOWN = 'Den här ingrediensen finns inte i vår ordlista än, så den räknas inte in i filtren.'

/** The list exactly as it was typed. A name explains itself when it is tapped. */
export function IngredientList({ text, spans }: { text: string; spans: Span[] }) {
  const [shown, setShown] = useState<Span>()
  return (
    <div className="text-small text-muted">
      <p className="leading-8 whitespace-pre-line">
        {spans.map((span, index) => (
          <Fragment key={span.start}>
            {text.slice(spans[index - 1]?.end ?? 0, span.start)}
            <button
              popoverTarget={POPOVER}
              popoverTargetAction="show"
              onClick={() => setShown(span)}
              className={`link text-left ${span.slug ? 'text-ink' : 'decoration-dotted'}`}
            >
              {text.slice(span.start, span.end)}
            </button>
          </Fragment>
        ))}
        {text.slice(spans.at(-1)?.end ?? 0)}
      </p>
      <p className="mt-3">
        Tryck på ett namn för att läsa om det.{' '}
        {spans.some((span) => !span.slug) && 'Prickade namn saknas i vår ordlista. '}
        <Link href={AVOID_PATH} prefetch={false} className="link">
          Välj vad du vill undvika
        </Link>
      </p>
      <div id={POPOVER} popover="auto" role="dialog" aria-label="Om ingrediensen" className="sheet md:w-80">
        <button
          popoverTarget={POPOVER}
          popoverTargetAction="hide"
          className="icon-button float-right -mt-2 -mr-3"
          aria-label="Stäng"
        >
          <Icon name="close" />
        </button>
        <p className="mb-2 font-serif text-name font-medium">
          {shown && (shown.title ?? text.slice(shown.start, shown.end))}
        </p>
        <p>{shown ? (shown.description ?? UNKNOWN) : 'Ingredienserna förklaras i vår ordlista.'}</p>
        {shown?.slug && (
          <Link href={ingredientPath(shown.slug)} prefetch={false} className="link inline-block py-3">
            Läs mer i ordlistan
          </Link>
        )}
      </div>
    </div>
  )
}
