import { ActionButton } from '@/components/admin/action-button'
import { AdminForm } from '@/components/admin/admin-form'
import { Disclosure } from '@/components/ui/disclosure'
import { Field } from '@/components/ui/field'
import { FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { hasExpired } from '@/lib/gift-cards/lookup'
import { printPath } from '@/lib/gift-cards/paths'
import { addMonths } from '@/lib/plumbing/days'
import type { GiftCard } from '@/lib/plumbing/db/types'
import { today } from '@/lib/plumbing/time'
import { block, extend, newCode, send, unblock } from '../actions'

const FORM = 'grid grid-cols-1 gap-4'

export function Upkeep({ card }: { card: GiftCard }) {
  const { id, email, sendOn, lastDay, blockedAt } = card
  return (
    <>
      <Link href={printPath(card)} className="button-small mb-5">
        Visa och skriv ut
      </Link>
      <div className="border-t">
        <Disclosure title="Mejla kortet">
          <AdminForm action={send} aria-label="Mejla kortet" className={FORM}>
            <input type="hidden" name="id" value={id} />
            <Field
              name="email"
              label="E-post"
              type="email"
              defaultValue={email}
              hint={
                sendOn ? `Det går då nu, och inte ${sendOn}.` : 'Gick det till fel person? Ge kortet en ny kod först.'
              }
            />
            <FormMessage failureOnly />
            <SubmitButton className="button-outline">Mejla nu</SubmitButton>
          </AdminForm>
        </Disclosure>
        <Disclosure title="Förläng" open={hasExpired(card)}>
          <AdminForm action={extend} aria-label="Förläng" className={FORM}>
            <input type="hidden" name="id" value={id} />
            <Field
              name="lastDay"
              label="Ny sista dag"
              type="date"
              defaultValue={addMonths(hasExpired(card) ? today() : lastDay, 6)}
              hint="Det som har förfallit kommer tillbaka på kortet."
            />
            <FormMessage failureOnly />
            <SubmitButton className="button-outline">Förläng</SubmitButton>
          </AdminForm>
        </Disclosure>
        <Disclosure title="Spärra eller byt kod" open={blockedAt !== null}>
          <p className="mb-4 text-small text-muted">
            Spärra ett kort som är borttappat. Ger du det sedan en ny kod följer saldot med, och den gamla koden och
            QR-koden slutar gälla för gott.
          </p>
          <div className="flex flex-wrap gap-2">
            <ActionButton action={blockedAt ? unblock : block} input={{ id }}>
              {blockedAt ? 'Häv spärren' : 'Spärra kortet'}
            </ActionButton>
            {blockedAt && (
              <ActionButton action={newCode} input={{ id }}>
                Ge kortet en ny kod
              </ActionButton>
            )}
          </div>
        </Disclosure>
      </div>
    </>
  )
}
