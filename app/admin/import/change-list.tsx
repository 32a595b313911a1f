import type { Change, Detail } from '@/lib/import-export/describe'
import { truncate } from '@/lib/plumbing/text'

const SHORT = 90

/** A long text from a little before the first place where it differs from the other. */
function excerpt(text: string, other: string): string {
  let same = 0
  while (same < text.length && text[same] === other[same]) same++
  const start = same > 40 ? text.lastIndexOf(' ', same - 20) + 1 : 0
  return (start > 0 ? '…' : '') + truncate(text.slice(start), SHORT)
}

function BeforeAndAfter({ before, after }: Omit<Change, 'label'>) {
  if (before === undefined) return after
  return (
    <>
      <span className="sr-only">före </span>
      {before ? <del className="text-muted">{before}</del> : <span className="text-muted">tomt</span>}
      <span aria-hidden> → </span>
      <span className="sr-only">efter </span>
      <ins className="font-medium no-underline">{after || 'tomt'}</ins>
    </>
  )
}

function ChangeLine({ label, before, after }: Change) {
  const name = <span className="text-muted">{label}: </span>
  if (Math.max(before?.length ?? 0, after.length) <= SHORT * 1.5) {
    return (
      <>
        {name}
        <BeforeAndAfter before={before} after={after} />
      </>
    )
  }
  return (
    <details className="group">
      <summary>
        {name}
        <span className="group-open:hidden">
          <BeforeAndAfter before={before && excerpt(before, after)} after={excerpt(after, before ?? '')} />{' '}
          <span className="link whitespace-nowrap">Visa allt</span>
        </span>
        <span className="link hidden group-open:inline">Visa mindre</span>
      </summary>
      <div className="my-2 grid gap-2 whitespace-pre-line">
        {before !== undefined && <p className="bg-blush p-3">Före: {before || 'tomt'}</p>}
        <p className="bg-tint p-3">
          {before !== undefined && 'Efter: '}
          {after || 'tomt'}
        </p>
      </div>
    </details>
  )
}

export function ChangeList({ details }: { details: Detail[] }) {
  return (
    <ul data-whole-row className="grid max-w-3xl gap-1 wrap-anywhere">
      {details.map((detail, index) => (
        <li key={index}>{typeof detail === 'string' ? detail : <ChangeLine {...detail} />}</li>
      ))}
    </ul>
  )
}
