import { FindingTags } from '@/components/ingredients/finding-tags'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import type { Findings } from '@/lib/ingredients/avoiding'
import { ingredientPath } from '@/lib/ingredients/paths'
import type { ShownName } from '@/lib/ingredients/shown-list'
import { groupsText, roleOf } from './name-texts'

export const NAME_SHEET = 'ingrediens'

/** A name as this visitor sees it. */
export type MarkedName = ShownName & Findings & { label: string }

function About({ name }: { name: MarkedName }) {
  const { label, page, role, known, found } = name
  return (
    <>
      {(role ?? !known) && <p className="caps mb-1 text-clay">{roleOf(name)}</p>}
      <p className="mb-2 font-serif text-name font-medium">{page?.title ?? label}</p>
      <div className="grid justify-items-start gap-2 *:empty:hidden">
        <p>{page?.description ?? (known && !role && name.groups.length === 0 && `${roleOf(name)}.`)}</p>
        <p className="text-muted">{groupsText(name)}</p>
        <FindingTags found={found} doubted={[]} />
      </div>
      {page && (
        <Link href={ingredientPath(page.slug)} className="link inline-block py-3">
          Läs mer i ordlistan
        </Link>
      )}
    </>
  )
}

export function NameSheet({ name }: { name: MarkedName | undefined }) {
  return (
    <div id={NAME_SHEET} popover="auto" role="dialog" aria-label="Om ingrediensen" className="sheet md:w-80">
      <button
        popoverTarget={NAME_SHEET}
        popoverTargetAction="hide"
        className="icon-button float-right -mt-2 -mr-3"
        aria-label="Stäng"
      >
        <Icon name="close" />
      </button>
      {name ? <About name={name} /> : <p>Under listan står det vad varje ingrediens gör.</p>}
    </div>
  )
}
