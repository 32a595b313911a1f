'use client'

import { CostField } from '@/components/admin/cost-field'
import { PriceField } from '@/components/admin/fields'
import { Field, Select } from '@/components/ui/field'
import { Icon } from '@/components/ui/icon'
import { useDraftState } from '@/components/ui/use-draft'
import { isMistyped } from '@/lib/catalog/barcode'
import type { EditableProduct } from '@/lib/catalog/product-list'
import { KIND_WORDS, VARIANT_KINDS, type VariantKind } from '@/lib/catalog/variant-kinds'
import { DroppedSize } from './dropped-size'

type Stored = EditableProduct['variants'][number]

const MISTYPED = 'Längden eller kontrollsiffran stämmer inte, så Google får inte koden. Jämför med förpackningen.'

const EXAMPLES = { size: '50 ml', shade: 'Ljus', scent: 'Ros' }

type RowProps = { index: number; kind: VariantKind; variant?: Stored; onRemove: () => void }

function SizeRow({ index, kind, variant, onRemove }: RowProps) {
  const { label, one } = KIND_WORDS[kind]
  const name = (field: string) => `variants.${index}.${field}`
  const mistyped = isMistyped(variant?.barcode ?? '')
  return (
    <fieldset aria-label={`${label} ${index + 1}`} className="relative min-w-0 border bg-ground px-3 pt-3">
      <input type="hidden" name={name('id')} value={variant?.id ?? ''} />
      <input type="hidden" name={name('stockShown')} value={variant?.onHand ?? 0} />
      <div className="grid grid-cols-3 gap-2">
        <Field name={name('size')} label={label} placeholder={EXAMPLES[kind]} defaultValue={variant?.size} />
        <PriceField name={name('listPriceOre')} ore={variant?.listPriceOre} />
        <Field name={name('stock')} label="Lager" inputMode="numeric" defaultValue={variant?.onHand} />
      </div>
      <details className="open:pb-3" open={mistyped}>
        <summary className="link mr-12 py-3 text-small text-muted">Inköpspris, artikelnummer, streckkod</summary>
        <CostField prefix={name('')} storedOre={variant?.costOre} className="mb-2" />
        <div className="grid gap-2 sm:grid-cols-2">
          <Field name={name('sku')} label="Artikelnummer" required={false} defaultValue={variant?.sku} />
          <Field
            name={name('barcode')}
            label="Streckkod"
            hint={mistyped ? MISTYPED : undefined}
            inputMode="numeric"
            required={false}
            defaultValue={variant?.barcode}
          />
        </div>
      </details>
      {index > 0 && (
        <button
          type="button"
          onClick={onRemove}
          aria-label={`Ta bort ${one} ${index + 1}`}
          className="icon-button absolute -top-0.5 right-0"
        >
          <Icon name="close" className="size-4" />
        </button>
      )}
    </fieldset>
  )
}

/** The rows keep the sizes as they were when the form opened, stock included: that is what a change is measured from. */
export function SizeRows({ stored, storedKind }: { stored: Stored[]; storedKind: VariantKind }) {
  const [kind, setKind] = useDraftState('variantKind', storedKind)
  const [rows, setRows] = useDraftState<{ key: number; variant?: Stored }[]>(
    'sizes',
    stored.length > 0 ? stored.map((variant, key) => ({ key, variant })) : [{ key: 0 }],
  )
  const add = (variant?: Stored) => setRows([...rows, { key: (rows.at(-1)?.key ?? 0) + 1, variant }])
  const dropped = stored.filter(({ id }) => !rows.some((row) => row.variant?.id === id))
  return (
    <div className="grid grid-cols-1 gap-2">
      <Select
        name="variantKind"
        label="Kunden väljer"
        hint={kind === 'size' ? undefined : `Ingen ${KIND_WORDS[kind].one} är vald i förväg i butiken.`}
        options={VARIANT_KINDS.map((value) => ({ value, label: KIND_WORDS[value].label }))}
        value={kind}
        onChange={({ target }) => setKind(target.value as VariantKind)}
      />
      {rows.map((row, index) => (
        <SizeRow
          key={row.key}
          index={index}
          kind={kind}
          variant={row.variant}
          onRemove={() => setRows(rows.toSpliced(index, 1))}
        />
      ))}
      {dropped.map((variant) => (
        <DroppedSize key={variant.id} id={variant.id} size={variant.size} kind={kind} onKeep={() => add(variant)} />
      ))}
      <button type="button" className="button-small justify-self-start" onClick={() => add()}>
        <Icon name="plus" className="size-4" />
        {`En ${KIND_WORDS[kind].one} till`}
      </button>
    </div>
  )
}
