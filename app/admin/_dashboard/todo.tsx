import { headers } from 'next/headers'
import { Panel } from '@/components/admin/admin-page'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { todoList } from '@/lib/dashboard/todo'
import { countFaults } from '@/lib/operations/doctor/status'

export async function Todo() {
  const [waiting, faults] = await Promise.all([todoList(), countFaults(await headers())])
  const status = { label: 'Fel under Status', href: '/admin/status', count: faults, urgent: true }
  const tasks = [status, ...waiting].filter((task) => task.count > 0)
  return (
    <Panel title="Att göra">
      {tasks.length === 0 && <p className="text-muted">Inget väntar på dig just nu.</p>}
      <ul className="divide-y">
        {tasks.map(({ label, href, count, urgent }) => (
          <li key={href}>
            <Link href={href} className="flex min-h-12 items-center gap-3 hover:underline">
              <span
                className={`min-w-8 rounded-full px-2 text-center text-small leading-8 font-medium ${urgent ? 'bg-clay text-paper' : 'bg-tint'}`}
              >
                {count}
              </span>
              <span className="grow">{label}</span>
              <Icon name="arrow" className="size-4" />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
