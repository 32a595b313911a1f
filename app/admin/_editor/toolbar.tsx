import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react'
import type { ComponentProps, ReactNode } from 'react'
import { addBlock } from './extensions'

const NEW_QUESTION = { type: 'question', content: [{ type: 'questionTitle' }, { type: 'paragraph' }] }

const drawn = (path: string) => (
  <svg viewBox="0 0 24 24" aria-hidden className="size-5 fill-none stroke-current stroke-[1.5]" strokeLinecap="round">
    <path d={path} />
  </svg>
)

type Style = {
  label: string
  sign: ReactNode
  active: [string, object?]
  toggle: (chain: ChainedCommands) => ChainedCommands
}

const STYLES: Style[] = [
  {
    label: 'Rubrik',
    sign: <span className="font-serif text-heading font-medium">R</span>,
    active: ['heading', { level: 2 }],
    toggle: (chain) => chain.toggleHeading({ level: 2 }),
  },
  {
    label: 'Underrubrik',
    sign: <span className="font-serif text-lead font-medium">R</span>,
    active: ['heading', { level: 3 }],
    toggle: (chain) => chain.toggleHeading({ level: 3 }),
  },
  { label: 'Fet', sign: <b>F</b>, active: ['bold'], toggle: (chain) => chain.toggleBold() },
  { label: 'Kursiv', sign: <i>K</i>, active: ['italic'], toggle: (chain) => chain.toggleItalic() },
  {
    label: 'Punktlista',
    sign: drawn('M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11'),
    active: ['bulletList'],
    toggle: (chain) => chain.toggleBulletList(),
  },
  {
    label: 'Numrerad lista',
    sign: drawn('m3.5 5 2-1v6M3 15c1-2 4-1 3.5 1L3 20h4M11 7h9m-9 10h9'),
    active: ['orderedList'],
    toggle: (chain) => chain.toggleOrderedList(),
  },
]

const TOOL =
  'flex h-touch grow items-center justify-center px-1 -outline-offset-2 hover:bg-sand disabled:opacity-40 aria-pressed:bg-ink aria-pressed:text-paper'

/** The text keeps the focus, so that a phone's keyboard stays up. */
function Tool(props: ComponentProps<'button'>) {
  return <button type="button" onMouseDown={(event) => event.preventDefault()} className={TOOL} {...props} />
}

export type Choice = 'link' | 'product' | 'treatment'

type Props = { editor: Editor; onAsk: (choice: Choice) => void; onPicture: (file: File) => void }

export function Toolbar({ editor, onAsk, onPicture }: Props) {
  const { pressed, canUndo } = useEditorState({
    editor,
    selector: () => ({ pressed: STYLES.map(({ active }) => editor.isActive(...active)), canUndo: editor.can().undo() }),
  })
  return (
    <div role="group" aria-label="Verktyg" className="sticky top-0 z-10 grid border-b bg-ground md:grid-cols-2">
      <div className="grid grid-cols-7">
        {STYLES.map(({ label, sign, toggle }, index) => (
          <Tool
            key={label}
            data-repeats
            aria-label={label}
            title={label}
            aria-pressed={pressed[index]}
            onClick={() => toggle(editor.chain().focus()).run()}
          >
            {sign}
          </Tool>
        ))}
        <Tool
          data-repeats
          aria-label="Ångra"
          title="Ångra"
          disabled={!canUndo}
          onClick={() => editor.chain().focus().undo().run()}
        >
          {drawn('M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3')}
        </Tool>
      </div>
      <div className="flex text-small max-md:border-t md:border-l">
        <Tool onClick={() => onAsk('link')}>Länk</Tool>
        <label className={`relative has-focus-visible:outline-2 ${TOOL}`}>
          Bild
          <input
            type="file"
            accept="image/*"
            onChange={({ target }) => {
              for (const file of target.files ?? []) onPicture(file)
              target.value = ''
            }}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
        </label>
        <Tool onClick={() => addBlock(editor, NEW_QUESTION)}>Fråga</Tool>
        <Tool onClick={() => onAsk('product')}>Produkt</Tool>
        <Tool onClick={() => onAsk('treatment')}>Behandling</Tool>
      </div>
    </div>
  )
}
