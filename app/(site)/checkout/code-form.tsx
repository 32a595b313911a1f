import { Field } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Icon } from '@/components/ui/icon'
import type { Discount } from '@/lib/pricing/price-cart'
import { describeDiscount } from '@/lib/pricing/totals'
import { tryCode } from './actions'

export function CodeForm({
  discount,
  onChange,
}: {
  discount: Discount | null
  onChange: (discount: Discount | null) => void
}) {
  if (discount) {
    return (
      <div className="flex items-center justify-between bg-paper pl-4 text-small">
        <p role="status">
          <strong className="font-medium">{discount.code}</strong>: {describeDiscount(discount)}
        </p>
        <button className="icon-button" aria-label="Ta bort rabattkoden" onClick={() => onChange(null)}>
          <Icon name="close" className="size-4" />
        </button>
      </div>
    )
  }
  return (
    <details className="-my-3">
      <summary className="link py-3 text-small">Har du en rabattkod?</summary>
      <Form
        action={tryCode}
        onSuccess={({ data }) => onChange(data)}
        className="grid grid-cols-[1fr_auto] items-start gap-2 pb-3"
      >
        <Field name="code" label="Rabattkod" autoCapitalize="characters" autoComplete="off" />
        <SubmitButton className="button-outline mt-6.75 px-4">Använd</SubmitButton>
        <FormMessage className="col-span-2" />
      </Form>
    </details>
  )
}
