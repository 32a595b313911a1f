'use client'

import { EditorContent, useEditor } from '@tiptap/react'
import { useRef, useState } from 'react'
import '@/components/content/written.css'
import { useField } from '@/components/ui/field'
import { toast } from '@/components/ui/toaster'
import { useDraftState } from '@/components/ui/use-draft'
import { plainText, type Content, type Limits } from '@/lib/content/model'
import { ProductDialog, TreatmentDialog, type Named } from './card-dialog'
import { cleanPaste } from './clean-paste'
import { EXTENSIONS } from './extensions'
import { LinkDialog, type Place } from './link-dialog'
import { Toolbar, type Choice } from './toolbar'
import { usePictures } from './use-pictures'

function transformPastedHTML(pasted: string): string {
  const { html, hadPictures } = cleanPaste(pasted)
  if (hadPictures) toast('Bilder följer inte med när du klistrar in. Lägg till dem med Bild.')
  return html
}

type Props = { stored: Content; limits: Limits; places: Place[]; treatments: Named[] }

/** The field `content` of a page's or a letter's form. */
export function Editor({ stored, limits, places, treatments }: Props) {
  const [content, setContent] = useDraftState('content', stored)
  const [first] = useState(content)
  const [choice, setChoice] = useState<Choice>()
  const field = useRef<HTMLInputElement>(null)
  const pictures = usePictures(field)
  const used = plainText(content).length.toLocaleString('sv')
  const { control, note } = useField('content', `${used} av högst ${limits.characters.toLocaleString('sv')} tecken.`)
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: first,
    immediatelyRender: false,
    onUpdate: (update) => setContent(update.editor.getJSON() as Content),
    editorProps: {
      transformPastedHTML,
      // Clear of the toolbar above and the form's buttons below.
      scrollMargin: 150,
      scrollThreshold: 150,
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': 'Text',
        'aria-describedby': control['aria-describedby'] ?? '',
        class: 'written min-h-72 p-3.5 outline-none md:p-6',
      },
    },
  })
  const close = () => setChoice(undefined)
  return (
    <div className="min-w-0">
      <p className="mb-1.5 text-small font-medium">Text</p>
      <input ref={field} type="hidden" name="content" value={JSON.stringify(content)} />
      <div
        tabIndex={-1}
        aria-invalid={control['aria-invalid']}
        className="min-h-72 border border-edge bg-paper focus-within:border-ink aria-invalid:border-clay"
      >
        {editor && <Toolbar editor={editor} onAsk={setChoice} onPicture={(file) => pictures.add(editor, file)} />}
        {pictures.progress !== null && (
          <progress
            value={pictures.progress}
            aria-label="Laddar upp bilden"
            className="sticky top-22 z-10 block w-full accent-accent md:top-touch"
          />
        )}
        <EditorContent editor={editor} />
      </div>
      {pictures.problem && (
        <p role="alert" className="mt-1.5 text-small font-medium text-clay">
          {pictures.problem}
        </p>
      )}
      {note}
      {editor && choice === 'link' && <LinkDialog editor={editor} places={places} onClose={close} />}
      {editor && choice === 'product' && <ProductDialog editor={editor} onClose={close} />}
      {editor && choice === 'treatment' && <TreatmentDialog editor={editor} treatments={treatments} onClose={close} />}
    </div>
  )
}
