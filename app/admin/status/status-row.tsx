import { ActionButton } from '@/components/admin/action-button'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import type { StatusLine } from '@/lib/operations/doctor/status'
import { clearTests, openTrialPage, registerResendWebhook, registerStripeWebhook } from './actions'

const REMEDIES = {
  stripeWebhook: { action: registerStripeWebhook, label: 'Koppla Stripe' },
  resendWebhook: { action: registerResendWebhook, label: 'Koppla Resend' },
  paymentPage: { action: openTrialPage, label: 'Prova betalsidan' },
  testOrders: { action: clearTests, label: 'Rensa testordrar' },
}

const MARKS = {
  ok: { name: 'I ordning', sign: <Icon name="check" className="size-4" />, style: 'bg-tint' },
  note: { name: 'Att känna till', sign: 'i', style: 'border border-edge font-serif italic' },
  fault: { name: 'Fel', sign: '!', style: 'bg-clay text-paper' },
}

export function StatusRow({ line: { level, text, mend, remedy, link } }: { line: StatusLine }) {
  const { name, sign, style } = MARKS[level]
  return (
    <li className="flex gap-3 py-4 first:pt-0 last:pb-0">
      <span
        role="img"
        aria-label={name}
        className={`grid size-7 shrink-0 place-items-center rounded-full font-medium ${style}`}
      >
        {sign}
      </span>
      <div className="grid min-w-0 justify-items-start gap-1 wrap-anywhere">
        <p className={level === 'fault' ? 'font-medium' : undefined}>{text}</p>
        {mend && <p className="text-small text-muted">{mend}</p>}
        {remedy && (
          <ActionButton action={REMEDIES[remedy].action} input={{}} className="button-small mt-2">
            {REMEDIES[remedy].label}
          </ActionButton>
        )}
        {link && (
          <Link href={link.href} className="button-small mt-2">
            {link.label}
          </Link>
        )}
      </div>
    </li>
  )
}
