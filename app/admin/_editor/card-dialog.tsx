import type { Editor } from '@tiptap/react'
import { PopUp } from '@/components/admin/pop-up'
import { ProductSearch } from '@/components/admin/product-search'
import { Icon } from '@/components/ui/icon'
import { addBlock } from './extensions'

export type Named = { id: number; name: string }

type Props = { editor: Editor; onClose: () => void }

export function ProductDialog({ editor, onClose }: Props) {
  return (
    <PopUp title="Välj produkt" onClose={onClose}>
      <ProductSearch
        name="card"
        label="Sök produkt"
        data-autofocus
        onPick={({ id, name, status }) => {
          addBlock(editor, {
            type: 'productCard',
            attrs: { id, name: status === 'published' ? name : `${name} (dold, visas inte)` },
          })
          onClose()
        }}
      />
    </PopUp>
  )
}

export function TreatmentDialog({ editor, treatments, onClose }: Props & { treatments: Named[] }) {
  return (
    <PopUp title="Välj behandling" onClose={onClose}>
      {treatments.length === 0 && <p className="text-muted">Du har inga behandlingar än.</p>}
      <div className="divide-y">
        {treatments.map((attrs) => (
          <button
            key={attrs.id}
            type="button"
            className="choice w-full text-left hover:bg-sand"
            onClick={() => {
              addBlock(editor, { type: 'treatmentCard', attrs })
              onClose()
            }}
          >
            <Icon name="plus" className="size-4" />
            {attrs.name}
          </button>
        ))}
      </div>
    </PopUp>
  )
}
