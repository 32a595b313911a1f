import type { Editor } from '@tiptap/react'
import { useState } from 'react'
import { PopUp } from '@/components/admin/pop-up'
import { Notice } from '@/components/ui/notice'
import { NOT_A_LINK, parseLink } from '@/lib/content/links'

export type Place = { path: string; name: string }

export function LinkDialog({ editor, places, onClose }: { editor: Editor; places: Place[]; onClose: () => void }) {
  const current = editor.getAttributes('link').href as string | undefined
  const [typed, setTyped] = useState(current ?? '')
  const [isWrong, setWrong] = useState(false)
  const place = places.find(({ path }) => path === typed)

  function apply() {
    const href = parseLink(typed.trim(), location.origin)
    setWrong(!href)
    if (!href) return
    const chain = editor.chain().focus().extendMarkRange('link')
    const marks = [{ type: 'link', attrs: { href } }]
    if (current ?? !editor.state.selection.empty) chain.setLink({ href }).run()
    else
      chain
        .insertContent([
          { type: 'text', text: place?.name ?? typed.trim(), marks },
          { type: 'text', text: ' ' },
        ])
        .run()
    onClose()
  }

  function remove() {
    editor.chain().focus().unsetLink().run()
    onClose()
  }

  return (
    <PopUp title="Länk" onClose={onClose}>
      <label className="grid gap-1.5 text-small font-medium">
        En sida hos dig
        <select
          value={place?.path ?? ''}
          onChange={({ target }) => setTyped(target.value)}
          className="input font-normal"
        >
          <option value="">Välj sida</option>
          {places.map(({ path, name }) => (
            <option key={path} value={path}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label className="grid gap-1.5 text-small font-medium">
        Eller webbadress, e-post eller telefon
        <input
          data-autofocus
          inputMode="url"
          autoCapitalize="none"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            event.preventDefault()
            apply()
          }}
          className="input font-normal"
        />
      </label>
      {isWrong && <Notice tone="problem">{NOT_A_LINK}</Notice>}
      <div className="flex flex-wrap gap-2 *:grow">
        <button type="button" className="button" onClick={apply}>
          Länka
        </button>
        {current && (
          <button type="button" className="button-outline" onClick={remove}>
            Ta bort länken
          </button>
        )}
      </div>
    </PopUp>
  )
}
