import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { ownRoutines } from '@/lib/advice/routines/own-routines'
import { dayName } from '@/lib/plumbing/days'
import { someOf } from '@/lib/plumbing/text'
import { formatDay } from '@/lib/plumbing/time'
import { isOn } from '@/lib/settings/store'

/** A personal routine's title is the owner's, so it goes by its day. */
export async function OwnRoutines({ userId }: { userId: number }) {
  const routines = (await ownRoutines(userId)).flatMap(({ path, ...routine }) => (path ? [{ ...routine, path }] : []))
  if (routines.length === 0 || !(await isOn('routines'))) return null
  return (
    <section className="mb-14">
      <h2 className="mb-4 text-heading">Mina rutiner</h2>
      <ul className="border-t">
        {routines.map(({ id, path, title, published, createdAt, steps }) => (
          <li key={id} className="border-b">
            <Link href={path} className="group flex items-center justify-between gap-4 py-4">
              <span className="min-w-0">
                <span className="link font-medium group-hover:decoration-current">
                  {published ? title : `Din rutin från ${dayName(formatDay(createdAt), { dateStyle: 'long' })}`}
                </span>
                <span className="mt-1 block text-small text-muted">
                  {someOf([...new Set(steps.flatMap(({ product }) => product ?? []))], 4)}
                </span>
              </span>
              <Icon name="arrow" className="size-5 shrink-0" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}
