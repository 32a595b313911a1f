import { JsonLd } from '@/components/seo/json-ld'
import { Facts } from '@/components/ui/facts'
import { OutsideLink } from '@/components/ui/outside-link'
import { Picture } from '@/components/ui/picture'
import { displaySize, Emphasised, Prose } from '@/components/ui/prose'
import { inTown, publicPage } from '@/lib/seo/metadata'
import { salonData } from '@/lib/seo/structured-data'
import { contactLinks, salonPosition } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { ContactForm } from './contact-form'
import { LazyMap } from './lazy-map'

export async function generateMetadata() {
  const { about } = await getSettings()
  return publicPage({
    title: await inTown('Salongen'),
    description: about.text,
    path: '/om-mig',
    picture: about.picture,
  })
}

export default async function AboutPage() {
  const settings = await getSettings()
  const { about, contact, company, map } = settings
  const position = salonPosition(settings)
  const links = contactLinks(settings).map(({ kind, href, label }) => {
    const link = (
      <OutsideLink href={href} className="link -my-2.5 inline-block py-2.5">
        {label}
      </OutsideLink>
    )
    return [kind, link] as const
  })
  return (
    <>
      <Picture
        picture={about.picture}
        sizes="100vw"
        className="aspect-[5/4] max-h-[62svh] w-full md:aspect-[2/1]"
        urgent
      />
      <div className="page grid max-w-7xl gap-x-[8vw] gap-y-6 py-14 md:grid-cols-[5fr_6fr] md:py-section">
        <h1 className={`font-normal tracking-tight ${displaySize(about.title)}`}>
          <Emphasised text={about.title} />
        </h1>
        <Prose text={about.text} className="min-w-0 text-lead text-muted" />
      </div>
      <div id="kontakt" className="bg-sand py-14 md:py-24">
        <div className="page grid max-w-7xl gap-x-[8vw] gap-y-14 md:grid-cols-[5fr_6fr]">
          <section className="min-w-0">
            <h2 className="mb-7 text-title">Hitta hit</h2>
            <Facts className="grid gap-6" facts={{ Öppettider: contact.hours, ...Object.fromEntries(links) }} />
          </section>
          <ContactForm />
        </div>
      </div>
      {position && <LazyMap position={position} tileUrl={map.tileUrl} name={company.name} />}
      <JsonLd data={salonData(settings)} />
    </>
  )
}
