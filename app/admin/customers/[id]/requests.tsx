import { Panel } from '@/components/admin/admin-page'
import { Disclosure } from '@/components/ui/disclosure'
import { Checkbox } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import type { CustomerFile } from '@/lib/customers/customer-file'
import { customerName, customerPath } from '@/lib/customers/names'
import { orderBalance } from '@/lib/orders/balance'
import { orderTitle } from '@/lib/orders/labels'
import type { FullOrder } from '@/lib/orders/record'
import { withQuery } from '@/lib/plumbing/http/search-params'
import { countOf, someOf } from '@/lib/plumbing/text'
import { erase } from '../actions'

function isUnfinished(order: FullOrder): boolean {
  const { goods, dueOre } = orderBalance(order)
  return (
    order.checkoutState === 'processing' || order.needsOwner || dueOre > 0 || goods.some(({ setAside }) => setAside > 0)
  )
}

function Erasure({ account, orders }: CustomerFile) {
  const unfinished = orders.filter(isUnfinished).map(orderTitle)
  return (
    <Form
      action={erase}
      aria-label="Radera kunden"
      draftName={null}
      redirectNotice="Kunden är raderad."
      className="grid grid-cols-1 gap-4"
    >
      <input type="hidden" name="id" value={account.id} />
      <p className="text-small text-muted">
        Kontot, din anteckning, hennes personliga rutiner, bevakningar och nyhetsbrev försvinner, och hennes omdömen
        blir anonyma. Ordrarna finns kvar med namn och adress, eftersom kvitton ska sparas i sju år. Det går inte att
        ångra.
      </p>
      {orders.some((order) => order.card) && (
        <p className="text-small text-muted">Presentkort som hon har köpt gäller som förut, utan namn och hälsning.</p>
      )}
      {unfinished.length > 0 && (
        <Notice>
          Inte klart än: {someOf(unfinished, 5)}. Du kan göra klart efteråt, men hon kan inte längre följa det på sitt
          konto.
        </Notice>
      )}
      <Checkbox name="asked" label={`${customerName(account)} har bett om att bli raderad`} className="wrap-anywhere" />
      <FormMessage failureOnly />
      <SubmitButton className="button-danger md:justify-self-start">Radera för gott</SubmitButton>
    </Form>
  )
}

/** What she has a right to ask for. */
export function Requests(file: CustomerFile) {
  const { account, messageCount } = file
  return (
    <Panel title="Om hon ber om det">
      <div className="border-t [&>details:last-child]:border-0">
        <Disclosure title="Lämna ut uppgifterna">
          <p className="mb-4 text-small wrap-anywhere text-muted">
            Det är samma fil som hon själv kan hämta under Mitt konto, med din anteckning. Skicka den bara till{' '}
            {account.email}.
          </p>
          <a href={`${customerPath(account.id)}/uppgifter`} download className="button-small">
            Ladda ner filen
          </a>
        </Disclosure>
        {account.role !== 'admin' && (
          <Disclosure title="Radera kunden">
            <Erasure {...file} />
          </Disclosure>
        )}
      </div>
      {messageCount > 0 && (
        <p className="text-small text-muted">
          Hennes adress står också på{' '}
          <Link href={withQuery('/admin/messages', { q: account.email })} className="link">
            {countOf(messageCount, 'meddelande', 'meddelanden')}
          </Link>{' '}
          från kontaktformuläret. Sådana lämnar du ut och tar bort för sig.
        </p>
      )}
    </Panel>
  )
}
