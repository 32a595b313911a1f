'use client'

import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { sendPicture } from '@/components/admin/send-picture'
import { queueUpload, uploadFailures } from '@/components/admin/upload'
import { useField } from '@/components/ui/field'
import { Icon } from '@/components/ui/icon'
import { useDraftState } from '@/components/ui/use-draft'
import { MAX_PICTURES } from '@/lib/plumbing/media/limits'
import { someOf } from '@/lib/plumbing/text'
import { pictureLabel, PictureTile } from './picture-tile'

const EMPTY_TILE =
  'relative grid aspect-product place-items-center self-start border border-dashed border-edge bg-ground'

/** Uploads as soon as files are chosen, so that the pictures outlive a form that is refused. */
export function ProductPictures({ stored }: { stored: string[] }) {
  const { note } = useField('pictures', `Högst ${MAX_PICTURES}. Du kan välja flera på en gång.`)
  const [keys, setKeys] = useDraftState('pictures', [...new Set(stored)])
  const group = useRef<HTMLFieldSetElement>(null)
  const [waiting, setWaiting] = useState(0)
  const [progress, setProgress] = useState(0)
  const [problems, setProblems] = useState<string[]>([])
  const taken = keys.length + waiting

  async function add(file: File, label: string, field: Element) {
    setProgress(0)
    const sent = await sendPicture(file, setProgress, { whole: true })
    // A form that is waiting for this upload reads its fields next.
    flushSync(() => {
      setWaiting((count) => count - 1)
      if ('key' in sent) setKeys((earlier) => [...earlier, sent.key])
    })
    if ('key' in sent) return
    setProblems((earlier) => [...earlier, `${file.name}: ${sent.problem}`])
    uploadFailures.set(field, `${label}: ${sent.problem}`)
  }

  function choose(input: HTMLInputElement) {
    const files = [...(input.files ?? [])]
    input.value = ''
    const field = group.current
    if (!field || files.length === 0) return
    const leftOut = files.splice(MAX_PICTURES - taken).map(({ name }) => name)
    setProblems(leftOut.length > 0 ? [`Det ryms ${MAX_PICTURES} bilder, så ${someOf(leftOut, 3)} kom inte med.`] : [])
    uploadFailures.delete(field)
    setWaiting((count) => count + files.length)
    files.forEach((file, index) => queueUpload(() => add(file, pictureLabel(taken + index), field)))
  }

  return (
    <fieldset ref={group} className="min-w-0">
      <legend className="mb-1.5 text-small font-medium">Bilder</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(5.75rem,1fr))] gap-2 md:grid-cols-4 md:gap-3">
        {keys.map((key, index) => (
          <PictureTile
            key={key}
            picture={key}
            index={index}
            count={keys.length}
            onMove={(to) => setKeys(keys.toSpliced(index, 1).toSpliced(to, 0, key))}
            onRemove={() => setKeys(keys.toSpliced(index, 1))}
          />
        ))}
        {Array.from({ length: waiting }, (_, place) => (
          <div key={place} className={EMPTY_TILE}>
            <progress
              value={place === 0 ? progress : 0}
              aria-label={`Laddar upp: ${pictureLabel(keys.length + place)}`}
              className="w-3/4 accent-accent"
            />
          </div>
        ))}
        {taken < MAX_PICTURES && (
          <div className={`${EMPTY_TILE} content-center gap-1 text-small has-focus-visible:outline-2`}>
            <Icon name="camera" className="size-7" />
            {pictureLabel(taken)}
            <input
              type="file"
              accept="image/*"
              multiple
              aria-label={pictureLabel(taken)}
              onChange={(event) => choose(event.currentTarget)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
          </div>
        )}
      </div>
      {problems.map((problem, index) => (
        <p key={index} role="alert" className="mt-1.5 text-small font-medium wrap-anywhere text-clay">
          {problem}
        </p>
      ))}
      {note}
    </fieldset>
  )
}
