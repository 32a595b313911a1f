import { Carousel } from '@/components/ui/carousel'
import { Link } from '@/components/ui/link'
import { Picture } from '@/components/ui/picture'
import { SectionHeading } from '@/components/ui/section-heading'
import { treatmentPath } from '@/lib/salon/paths'
import { timeAndPrice } from '@/lib/salon/prices'
import type { ListedTreatment } from '@/lib/salon/treatments'

const LONGEST = 8

export function TreatmentCarousel({ title, treatments }: { title: string; treatments: ListedTreatment[] }) {
  if (treatments.length === 0) return null
  const heading = <SectionHeading title={title} more={{ href: '/behandlingar', label: 'Alla behandlingar' }} />
  return (
    <div className="py-section">
      <Carousel label={title} heading={heading} slideClassName="md:basis-[calc(100%/3.6)]">
        {treatments.slice(0, LONGEST).map(({ id, slug, name, category, coverKey, ...treatment }) => (
          <Link key={id} href={treatmentPath(slug)} className="group min-w-0 -outline-offset-2">
            <Picture
              picture={coverKey}
              sizes="(min-width: 768px) 26vw, 62vw"
              className="aspect-product rounded-t-full"
            />
            <p className="caps mt-5 text-center text-muted">{category}</p>
            <h3 className="mt-1.5 text-center text-heading decoration-1 underline-offset-4 group-hover:underline">
              {name}
            </h3>
            <p className="mt-1.5 text-center text-small text-muted">{timeAndPrice(treatment)}</p>
          </Link>
        ))}
      </Carousel>
    </div>
  )
}
