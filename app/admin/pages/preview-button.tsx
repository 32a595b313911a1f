'use client'

import { useState, type MouseEvent, type ReactNode } from 'react'
import { PopUp } from '@/components/admin/pop-up'
import { toast } from '@/components/ui/toaster'
import { useAction } from '@/components/ui/use-action'
import { preview } from './actions'

/** Shows the page as it stands in the form, saved or not. */
export function PreviewButton() {
  const [page, setPage] = useState<ReactNode>()
  const { pending, run } = useAction()

  function show({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>) {
    const fields = new FormData(form ?? undefined)
    run(
      () => preview({ title: (fields.get('title') as string) || 'Rubrik', content: fields.get('content') as string }),
      (result) => {
        if (result.ok) setPage(result.data)
        else toast(Object.values(result.fields ?? {})[0] ?? result.message, { problem: true })
      },
    )
  }

  return (
    <>
      <button type="button" className="button-small" aria-busy={pending} onClick={show}>
        Förhandsgranska
      </button>
      {page && (
        <PopUp title="Förhandsgranskning" shape="wide" onClose={() => setPage(undefined)}>
          <div
            className="border-t pt-8"
            onClickCapture={(event) => (event.target as Element).closest('a') && event.preventDefault()}
          >
            {page}
          </div>
        </PopUp>
      )}
    </>
  )
}
