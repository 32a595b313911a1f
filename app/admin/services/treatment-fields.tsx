import { BookingField, optionsOf, Pair, PriceField } from '@/components/admin/fields'
import { PictureField, Pictures } from '@/components/admin/picture-field'
import { Checkbox, Field, Select, TextArea } from '@/components/ui/field'
import type { Treatment } from '@/lib/plumbing/db/types'

type Props = { treatment: Treatment | undefined; categories: { id: number; name: string }[] }

export function TreatmentFields({ treatment, categories }: Props) {
  return (
    <>
      <Field name="name" label="Namn" defaultValue={treatment?.name} />
      <TextArea name="description" label="Beskrivning" defaultValue={treatment?.description} />
      <Pair>
        <PriceField ore={treatment?.priceOre} />
        <Field name="minutes" label="Tid (minuter)" inputMode="numeric" defaultValue={treatment?.minutes} />
      </Pair>
      <Checkbox
        name="priceIsFrom"
        label="Skriv ”från” före priset"
        className="-my-2"
        defaultChecked={treatment?.priceIsFrom}
      />
      {categories.length === 0 ? (
        <Field
          name="categoryName"
          label="Kategori"
          hint="Rubriken som behandlingen står under, till exempel Ansikte."
        />
      ) : (
        <Select
          name="categoryId"
          label="Kategori"
          blank={categories.length === 1 ? undefined : 'Välj kategori'}
          options={optionsOf(categories)}
          defaultValue={treatment?.categoryId}
        />
      )}
      <Pictures>
        <PictureField name="coverKey" label="Bild" stored={treatment?.coverKey} />
        <PictureField name="beforeKey" label="Före" stored={treatment?.beforeKey} />
        <PictureField name="afterKey" label="Efter" stored={treatment?.afterKey} />
      </Pictures>
      <BookingField url={treatment?.bookingUrl} />
    </>
  )
}
