import type { Editor } from '@tiptap/react'
import { useState, type RefObject } from 'react'
import { flushSync } from 'react-dom'
import { sendPicture } from '@/components/admin/send-picture'
import { queueUpload, uploadFailures } from '@/components/admin/upload'
import { pictureUrl } from '@/lib/plumbing/media/address'
import { addBlock } from './extensions'

/** The page needs the picture's shape before it has loaded it. */
async function uploadAndMeasure(file: File, onProgress: (share: number) => void) {
  const sent = await sendPicture(file, onProgress)
  if ('problem' in sent) return sent
  const picture = Object.assign(new Image(), { src: pictureUrl(sent.key) })
  return picture.decode().then(
    () => ({ ...sent, alt: '', width: picture.naturalWidth, height: picture.naturalHeight }),
    () => ({ problem: 'Bilden kunde inte hämtas. Kolla anslutningen och försök igen.' }),
  )
}

/** Uploads a picture and puts it in the text. A save meanwhile waits for it, by way of the editor's `field`. */
export function usePictures(field: RefObject<HTMLInputElement | null>) {
  const [progress, setProgress] = useState<number | null>(null)
  const [problem, setProblem] = useState('')

  function add(editor: Editor, file: File) {
    const input = field.current
    if (!input) return
    setProblem('')
    setProgress(0)
    uploadFailures.delete(input)
    queueUpload(async () => {
      const attrs = await uploadAndMeasure(file, setProgress)
      if ('problem' in attrs) {
        setProblem(attrs.problem)
        uploadFailures.set(input, attrs.problem)
      } else if (!editor.isDestroyed) flushSync(() => addBlock(editor, { type: 'picture', attrs }))
      setProgress(null)
    })
  }
  return { add, progress, problem }
}
