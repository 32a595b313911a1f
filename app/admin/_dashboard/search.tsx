'use client'

import { useRouter } from 'next/navigation'
import { useState, type SubmitEvent } from 'react'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import type { HitGroup } from '@/lib/dashboard/search'
import { countOf } from '@/lib/plumbing/text'
import { ask, useSearch } from './use-search'

function Group({ group: { name, total, hits, more } }: { group: HitGroup }) {
  return (
    <section aria-label={name} className="mb-2 break-inside-avoid border bg-paper">
      <h2 className="caps px-4 pt-3 pb-1 text-muted">{name}</h2>
      <ul className="divide-y">
        {hits.map(({ href, title, note }) => (
          <li key={href}>
            <Link href={href} className="block px-4 py-2 leading-snug wrap-anywhere -outline-offset-2 hover:bg-sand">
              {title}
              <span className="block text-small text-muted">{note}</span>
            </Link>
          </li>
        ))}
      </ul>
      {more && (
        <Link
          href={more}
          className="flex min-h-touch items-center border-t px-4 text-small -outline-offset-2 hover:bg-sand"
        >
          <span className="link">Visa alla {total}</span>
        </Link>
      )}
    </section>
  )
}

/** The field has no name, so that no browser can put a gift card's code in an address or remember it. */
export function Search({ label }: { label: string }) {
  const router = useRouter()
  const [typed, setTyped] = useState('')
  const q = typed.trim()
  const [answer, setAnswer] = useSearch(q)
  const hits = answer?.groups.flatMap((group) => group.hits) ?? []

  async function openOnlyHit(event: SubmitEvent) {
    event.preventDefault()
    if (!q) return
    const found = await ask(q)
    setAnswer(found)
    const [first, second] = found.groups.flatMap((group) => group.hits)
    if (first && !second) router.push(first.href)
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <form role="search" onSubmit={(event) => void openOnlyHit(event)} className="relative">
        <input
          type="search"
          aria-label={label}
          placeholder={label}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="input pr-12"
        />
        <button className="icon-button absolute top-0.5 right-0.5" aria-label="Sök">
          <Icon name="search" />
        </button>
      </form>
      <p role="status" className={answer && !answer.problem && hits.length === 0 ? 'text-small text-muted' : 'sr-only'}>
        {answer && !answer.problem && (hits.length > 0 ? countOf(hits.length, 'träff', 'träffar') : 'Inget hittades.')}
      </p>
      {answer?.problem && <Notice tone="problem">{answer.problem}</Notice>}
      {hits.length > 0 && (
        <div aria-busy={answer?.q !== q} className="-mb-2 gap-x-8 md:columns-2">
          {answer?.groups.map((group) => (
            <Group key={group.name} group={group} />
          ))}
        </div>
      )}
    </div>
  )
}
