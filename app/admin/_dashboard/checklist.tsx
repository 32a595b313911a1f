import { Panel } from '@/components/admin/admin-page'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { setupChecklist } from '@/lib/dashboard/checklist'

export async function Checklist() {
  const steps = await setupChecklist()
  const done = steps.filter((step) => step.done).length
  if (done === steps.length) return null
  return (
    <Panel title="Kom igång">
      <p className="-mt-2 mb-3 text-small text-muted">
        {done} av {steps.length} steg är klara.{' '}
        {steps.slice(0, 2).some((step) => !step.done) && 'Butiken tar emot betalningar när de två första är gjorda.'}
      </p>
      <ol className="divide-y">
        {steps.map((step) => (
          <li key={step.href}>
            <Link href={step.href} className="flex min-h-13 items-center gap-3 hover:underline">
              <Icon
                name="check"
                className={`size-6 rounded-full border p-1 ${step.done ? 'border-accent bg-accent text-paper' : 'border-edge text-transparent'}`}
              />
              <span className={step.done ? 'text-muted line-through' : undefined}>{step.label}</span>
              {step.done && <span className="sr-only">, klart</span>}
            </Link>
          </li>
        ))}
      </ol>
    </Panel>
  )
}
