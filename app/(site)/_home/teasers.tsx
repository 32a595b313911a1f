import { Picture } from '@/components/ui/picture'
import { MoreLink } from '@/components/ui/section-heading'
import type { HappeningKind } from '@/lib/plumbing/db/types'
import { formatLongDateTime } from '@/lib/plumbing/time'
import { upcomingHappenings } from '@/lib/salon/happenings'
import { HAPPENING_PAGES } from '@/lib/salon/paths'
import type { Settings } from '@/lib/settings/schema'

type Props = { kind: HappeningKind; title: string; intro: string; more: string; className: string }

async function Teaser({ kind, title, intro, more, className }: Props) {
  const [next] = await upcomingHappenings(kind)
  return (
    <section
      className={`grid grid-cols-[minmax(0,1fr)_30%] items-center gap-[4vw] px-gutter py-12 md:py-24 md:only:grid-cols-[minmax(0,28rem)_14vw] md:only:justify-center md:only:gap-[12vw] ${className}`}
    >
      <div>
        <h2 className="text-title">{title}</h2>
        <p className="mt-4 max-w-sm text-muted">{intro}</p>
        <div className="mt-6 mb-3 border-t border-ink/20 pt-4">
          <p className="text-small text-muted">
            {next ? formatLongDateTime(next.startsAt) : 'Inga datum är satta just nu.'}
          </p>
          {next && <p className="mt-1 font-serif text-name font-medium">{next.name}</p>}
        </div>
        <MoreLink href={HAPPENING_PAGES[kind]}>{more}</MoreLink>
      </div>
      <Picture picture={next?.pictureKey} sizes="(min-width: 768px) 14vw, 28vw" className="aspect-[2/3] rounded-full" />
    </section>
  )
}

export function Teasers({ intros, areas }: Pick<Settings, 'intros' | 'areas'>) {
  return (
    <div className="grid md:auto-cols-fr md:grid-flow-col">
      {areas.courses && (
        <Teaser kind="course" title="Kurser" intro={intros.courses} more="Alla kurser" className="bg-tint" />
      )}
      {areas.events && (
        <Teaser kind="event" title="Event" intro={intros.events} more="Alla event" className="bg-sand" />
      )}
    </div>
  )
}
