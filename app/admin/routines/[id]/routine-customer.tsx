import NextForm from 'next/form'
import { ActionButton } from '@/components/admin/action-button'
import { Panel } from '@/components/admin/admin-page'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { listCustomers } from '@/lib/customers/customer-list'
import { customerName, customerPath, type Named } from '@/lib/customers/names'
import { tie } from '../actions'

const SHOWN = 5

async function Matches({ id, q }: { id: number; q: string }) {
  const { rows, total } = await listCustomers({ q, page: 1, filter: '' })
  if (total === 0)
    return <p className="mt-3 text-small text-muted">Ingen kund hittades. Hon behöver ett konto i butiken.</p>
  return (
    <>
      <ul className="mt-2 divide-y">
        {rows.slice(0, SHOWN).map((customer) => (
          <li key={customer.id} className="flex items-center justify-between gap-3 py-2">
            <span className="min-w-0 wrap-anywhere">
              {customerName(customer)}
              <span className="block text-small text-muted">{customer.email}</span>
            </span>
            <ActionButton
              action={tie}
              input={{ id, from: null, to: customer.id }}
              aria-label={`Koppla till ${customerName(customer)}`}
            >
              Koppla
            </ActionButton>
          </li>
        ))}
      </ul>
      {total > SHOWN && <p className="text-small text-muted">{total - SHOWN} till hittades. Skriv mer av namnet.</p>}
    </>
  )
}

export function RoutineCustomer({ id, customer, q }: { id: number; customer: Named | null; q: string }) {
  if (customer) {
    return (
      <Panel title="Kund">
        <div className="flex items-center justify-between gap-3">
          <Link href={customerPath(customer.id)} className="link min-w-0 py-2 wrap-anywhere">
            {customerName(customer)}
          </Link>
          <ActionButton action={tie} input={{ id, from: customer.id, to: null }} className="button-small shrink-0">
            Koppla loss
          </ActionButton>
        </div>
        <p className="mt-3 text-small text-muted">
          Länken säger inte vem hon är. Rutinen och dess namn följer med när hon laddar ner sina uppgifter.
        </p>
      </Panel>
    )
  }
  return (
    <Panel title="Kund">
      <p className="mb-3 text-small text-muted">Koppla rutinen till en kund, så hittar hon den på sitt konto.</p>
      <NextForm
        action={`/admin/routines/${id}`}
        replace
        scroll={false}
        prefetch={false}
        role="search"
        className="relative"
      >
        <input
          type="search"
          name="kund"
          defaultValue={q}
          placeholder="Sök kund"
          aria-label="Sök kund"
          className="input pr-12"
        />
        <button className="icon-button absolute top-0.5 right-0.5" aria-label="Sök bland kunderna">
          <Icon name="search" />
        </button>
      </NextForm>
      {q && <Matches id={id} q={q} />}
    </Panel>
  )
}
