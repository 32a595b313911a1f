'use client'

import { createContext, use, useState, type ReactNode } from 'react'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import type { StepResult } from '@/lib/orders/packing'
import type { NextStep } from '@/lib/orders/parcels'
import { STATUSES } from '@/lib/orders/statuses'
import { TrackingFields } from '../../tracking-fields'
import { advance } from '../actions'

type Last = { message?: string; data: StepResult }

const Report = createContext<((last: Last) => void) | undefined>(undefined)

/** Says above the next parcel what became of the last. A toast would cover the button that she needs next. */
export function Packing({ children }: { children: ReactNode }) {
  const [last, setLast] = useState<Last>()
  function report(result: Last) {
    setLast(result)
    scrollTo(0, 0)
  }
  return (
    <Report value={report}>
      {last && (
        <Notice tone={last.data.isDone ? 'good' : 'problem'} className="mt-2">
          {last.message}{' '}
          <Link href={`/admin/orders/${last.data.orderId}`} className="link -my-3 inline-block py-3">
            Öppna ordern
          </Link>
        </Notice>
      )}
      {children}
    </Report>
  )
}

/** The tracking number is kept if the page is loaded anew while she is in the postage tool. */
export function ParcelForm({ step, carrier }: { step: NextStep; carrier: string }) {
  return (
    <Form
      action={advance}
      onSuccess={use(Report)}
      draftName={`${step.orderId} ${step.replacementId ?? ''}`}
      className="sticky bottom-16 -my-2 grid gap-3 bg-ground py-2 md:static"
    >
      {Object.entries(step).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value ?? ''} />
      ))}
      {step.status === 'shipped' && <TrackingFields carrier={carrier} trackingNumber="" />}
      <FormMessage failureOnly />
      <SubmitButton>Markera som {STATUSES[step.status].label.toLowerCase()}</SubmitButton>
    </Form>
  )
}
