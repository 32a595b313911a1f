import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react'
import { Icon } from '@/components/ui/icon'
import { ScaledImage } from '@/components/ui/scaled-image'
import { LONGEST_ALT, type Card, type Picture } from '@/lib/content/model'
import { pictureUrl } from '@/lib/plumbing/media/address'

const frame = (selected: boolean) => `border bg-ground text-body ${selected ? 'outline-2 outline-ink' : ''}`

function Remove({ name, onClick }: { name: string; onClick: () => void }) {
  return (
    <button type="button" className="icon-button" aria-label={`Ta bort ${name}`} onClick={onClick}>
      <Icon name="trash" />
    </button>
  )
}

export function PictureView({ node, selected, updateAttributes, deleteNode }: ReactNodeViewProps) {
  const { key, alt, width, height } = node.attrs as Picture['attrs']
  return (
    <NodeViewWrapper className={frame(selected)} contentEditable={false}>
      <ScaledImage src={pictureUrl(key)} alt="" width={width} height={height} sizes="400px" className="max-h-64!" />
      <div className="flex items-end gap-1 p-2">
        <label className="grow text-small">
          Vad föreställer bilden?
          <input
            defaultValue={alt}
            maxLength={LONGEST_ALT}
            onChange={({ target }) => updateAttributes({ alt: target.value })}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            className="input mt-1"
          />
        </label>
        <Remove name="bilden" onClick={deleteNode} />
      </div>
    </NodeViewWrapper>
  )
}

export function CardView({ node, selected, deleteNode }: ReactNodeViewProps) {
  const { name = '' } = node.attrs as Card['attrs']
  return (
    <NodeViewWrapper className={`flex items-center gap-2 py-2 pl-4 ${frame(selected)}`} contentEditable={false}>
      <div className="min-w-0 grow">
        <p className="caps text-muted">
          {node.type.name === 'productCard' ? 'Produkt' : 'Behandling'}, med dagens pris
        </p>
        <p className="font-serif text-name font-medium">{name}</p>
      </div>
      <Remove name={name} onClick={deleteNode} />
    </NodeViewWrapper>
  )
}
