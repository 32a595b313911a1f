import { Link } from '@/components/ui/link'
import { OutsideLink } from '@/components/ui/outside-link'
import { Picture } from '@/components/ui/picture'
import { displaySize, Emphasised } from '@/components/ui/prose'
import { joinPresent } from '@/lib/plumbing/text'
import { bookingLink } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'

export function Hero({ settings }: { settings: Settings }) {
  const { home, company, contact } = settings
  return (
    <section className="grid border-b md:min-h-[min(100svh-9rem,56rem)] md:grid-cols-[5fr_6fr]">
      <Picture
        picture={home.picture}
        sizes="(min-width: 768px) 64vw, 100vw"
        className="max-md:aspect-[5/4] md:order-2"
        urgent
      />
      <div className="flex min-w-0 flex-col justify-center px-gutter py-9 md:py-20">
        <p className="caps text-clay">{joinPresent([company.name, contact.city], ' · ')}</p>
        <h1 className={`mt-4 font-normal tracking-tight md:mt-7 ${displaySize(home.title)}`}>
          <Emphasised text={home.title} />
        </h1>
        <p className="mt-5 max-w-md text-lead text-muted md:mt-8">{home.text}</p>
        <div className="mt-7 flex flex-wrap gap-3 max-sm:*:grow max-sm:*:px-3 md:mt-10">
          <OutsideLink href={bookingLink(settings)} className="button">
            Boka tid
          </OutsideLink>
          <Link href="/shop" className="button-outline">
            Handla hudvård
          </Link>
        </div>
      </div>
    </section>
  )
}
