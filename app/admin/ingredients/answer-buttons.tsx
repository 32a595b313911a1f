'use client'

import { useState } from 'react'
import { report } from '@/components/admin/action-button'
import { PopUp } from '@/components/admin/pop-up'
import { attempt } from '@/components/ui/attempt'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { toast } from '@/components/ui/toaster'
import { useAction } from '@/components/ui/use-action'
import type { Group } from '@/lib/ingredients/groups'
import { answerGroups, answerSameAs, undoAnswer } from './actions'
import { GroupsField } from './groups-field'
import { NameSearch } from './name-search'

type Props = { name: string; suggestions: string[]; resembled: Group[]; entryPath: string }

export function AnswerButtons({ name, suggestions, resembled, entryPath }: Props) {
  const [asking, setAsking] = useState<'sameAs' | 'groups' | null>(null)
  const [problem, setProblem] = useState('')
  const { pending, run } = useAction()
  const [likeliest] = suggestions

  function ask(question: typeof asking) {
    setProblem('')
    setAsking(question)
  }
  function confirm({ message = '', data: { id } }: { message?: string; data: { id: number } }) {
    ask(null)
    toast(message, { action: { label: 'Ångra', run: () => void attempt(() => undoAnswer({ id })).then(report) } })
  }
  function pick(sameAs: string) {
    run(
      () => answerSameAs({ name, sameAs }),
      (result) => {
        if (result.ok) confirm(result)
        else if (asking) setProblem(result.message)
        else report(result)
      },
    )
  }

  return (
    <div data-whole-row role="group" aria-label={name} className="grid grid-cols-2 gap-2 max-md:mt-2 md:w-72">
      {likeliest && (
        <button
          className="button-small col-span-2 border-accent bg-tint py-1"
          aria-busy={pending}
          onClick={() => pick(likeliest)}
        >
          Samma som {likeliest}
        </button>
      )}
      <button className="button-small" aria-haspopup="dialog" onClick={() => ask('sameAs')}>
        {likeliest ? 'Annat namn …' : 'Samma som …'}
      </button>
      <button className="button-small" aria-haspopup="dialog" onClick={() => ask('groups')}>
        Välj grupper
      </button>
      {asking === 'sameAs' && (
        <PopUp title={name} onClose={() => ask(null)}>
          <NameSearch suggestions={suggestions} isBusy={pending} onPick={pick} />
          {problem && <Notice tone="problem">{problem}</Notice>}
        </PopUp>
      )}
      {asking === 'groups' && (
        <PopUp title={name} onClose={() => ask(null)}>
          <Form action={answerGroups} onSuccess={confirm} className="grid grid-cols-1 gap-4">
            <input type="hidden" name="name" value={name} />
            <GroupsField resembled={resembled} />
            <FormMessage failureOnly />
            <SubmitButton>Spara</SubmitButton>
            <Link href={entryPath} className="link -my-2 py-3 text-center text-small">
              Skriv också en text till ordlistan
            </Link>
          </Form>
        </PopUp>
      )}
    </div>
  )
}
