import { WhileOn } from '@/components/ui/areas'
import { Dialog, DialogButton } from '@/components/ui/dialog'
import { Link } from '@/components/ui/link'
import { Prose } from '@/components/ui/prose'
import { MoreLink } from '@/components/ui/section-heading'
import { aftercarePath } from '@/lib/ingredients/paths'
import type { Treatment } from '@/lib/plumbing/db/types'
import { treatmentPath } from '@/lib/salon/paths'
import { timeAndPrice } from '@/lib/salon/prices'
import { BeforeAndAfter } from './before-and-after'
import { BookLink } from './book-link'

export function TreatmentRow({ treatment }: { treatment: Treatment }) {
  const { id, name, slug, description } = treatment
  const dialog = `behandling-${id}`
  const facts = timeAndPrice(treatment)
  return (
    <li className="grid items-center gap-x-8 gap-y-2 py-5 md:py-7 md:first:pt-0 lg:grid-cols-[minmax(0,1fr)_auto]">
      <div className="min-w-0">
        <h3 className="text-heading">
          <Link href={treatmentPath(slug)} className="decoration-1 underline-offset-4 hover:underline">
            {name}
          </Link>
        </h3>
        <p className="mt-1.5 line-clamp-1 max-w-lg text-small text-muted max-md:hidden">{description}</p>
      </div>
      <div className="flex flex-wrap items-center gap-x-5 lg:gap-x-8">
        <p className="grow text-small tabular-nums">{facts}</p>
        <DialogButton dialog={dialog} className="link min-h-touch text-small">
          Mer info<span className="sr-only"> om {name}</span>
        </DialogButton>
        <BookLink treatment={treatment} className="button-outline min-h-touch px-5" />
      </div>
      <Dialog id={dialog} title={name}>
        <p className="caps -mt-2 mb-5 text-clay">{facts}</p>
        <Prose text={description} className="text-muted" />
        <BeforeAndAfter treatment={treatment} />
        <div className="mt-7 flex flex-wrap items-center justify-between gap-3">
          <BookLink treatment={treatment} />
          <WhileOn area="aftercare">
            <MoreLink href={aftercarePath(slug)}>Före och efter besöket</MoreLink>
          </WhileOn>
        </div>
      </Dialog>
    </li>
  )
}
