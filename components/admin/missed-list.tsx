import { Link } from '@/components/ui/link'
import type { Action } from '@/lib/plumbing/forms/result'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { countOf } from '@/lib/plumbing/text'
import { RemoveButton } from './remove-button'

type Props = {
  rows: { text: string; count: number; lastDay: string }[]
  /** The form that a row's button opens, with its text filled in. */
  mend: { path: string; label: string; nameFor: (text: string) => string }
  forget: Action<{ id: string }>
}

/** What visitors have asked for in vain. */
export function MissedList({ rows, mend, forget }: Props) {
  return (
    <ul>
      {rows.map(({ text, count, lastDay }) => (
        <li
          key={text}
          className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-1 border-t py-3 first:mt-4 last:pb-0"
        >
          <p className="font-medium wrap-anywhere max-sm:col-span-2 max-sm:mb-1.5">{text}</p>
          <p className="col-start-1 pr-3 text-small leading-snug text-muted">
            {countOf(count, 'gång', 'gånger')}, <span className="whitespace-nowrap max-sm:block">senast {lastDay}</span>
          </p>
          <div className="col-start-2 flex gap-1 sm:row-span-2 sm:row-start-1">
            <Link
              href={`${withQuery(mend.path, { ny: text })}#formular`}
              aria-label={mend.nameFor(text)}
              className="button-small"
            >
              {mend.label}
            </Link>
            <RemoveButton
              id={text}
              name={text}
              action={forget}
              question="Den kommer tillbaka om någon frågar efter den igen."
            />
          </div>
        </li>
      ))}
    </ul>
  )
}
