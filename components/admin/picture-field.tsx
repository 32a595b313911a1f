'use client'

import { useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { useField } from '@/components/ui/field'
import { Icon } from '@/components/ui/icon'
import { Picture } from '@/components/ui/picture'
import { useDraftState } from '@/components/ui/use-draft'
import { sendPicture } from './send-picture'
import { queueUpload, uploadFailures } from './upload'

type Props = { name: string; label: string; stored: string | null | undefined }

/** Uploads as soon as a file is chosen, so that the picture outlives a form that is refused. */
export function PictureField({ name, label, stored }: Props) {
  const { control, note } = useField(name)
  const [key, setKey] = useDraftState(name, stored ?? '')
  const keyField = useRef<HTMLInputElement>(null)
  const [progress, setProgress] = useState<number | null>(null)
  const [problem, setProblem] = useState('')

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0]
    input.value = ''
    const field = keyField.current
    if (!file || !field) return
    setProblem('')
    setProgress(0)
    queueUpload(async () => {
      const sent = await sendPicture(file, setProgress)
      if ('key' in sent) {
        uploadFailures.delete(field)
        // A form that is waiting for this upload reads the field next.
        flushSync(() => setKey(sent.key))
      } else {
        setProblem(sent.problem)
        uploadFailures.set(field, `${label}: ${sent.problem}`)
      }
      setProgress(null)
    })
  }

  return (
    <>
      <div className="row-start-1 min-w-0">
        <input ref={keyField} type="hidden" name={name} value={key} />
        {key && progress === null ? (
          <button
            type="button"
            onClick={() => setKey('')}
            aria-label={`Ta bort bilden: ${label}`}
            className="relative block w-full"
          >
            <Picture picture={key} sizes="160px" />
            <Icon name="close" className="absolute top-1.5 right-1.5 size-7 rounded-full bg-paper p-1.5" />
          </button>
        ) : (
          <div className="relative grid aspect-product place-items-center border border-dashed border-edge bg-ground has-focus-visible:outline-2">
            {progress === null ? (
              <Icon name="camera" className="size-7" />
            ) : (
              <progress value={progress} aria-label={`Laddar upp: ${label}`} className="w-3/4 accent-accent" />
            )}
            <input
              {...control}
              name={undefined}
              type="file"
              accept="image/*"
              aria-label={label}
              onChange={(event) => choose(event.currentTarget)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
          </div>
        )}
        <p className="mt-1.5 text-small font-medium">{label}</p>
      </div>
      <div className="col-span-full empty:hidden">
        {problem ? (
          <p role="alert" className="mt-1.5 text-small font-medium text-clay">
            {problem}
          </p>
        ) : (
          !key && note
        )}
      </div>
    </>
  )
}

/** Holds one to three picture fields side by side. */
export function Pictures({ children }: { children: ReactNode }) {
  return <div className="grid max-w-md grid-cols-3 gap-x-3">{children}</div>
}
