import { Fragment, type ReactNode } from 'react'
import { ProductCarousel } from '@/components/catalog/product-carousel'
import { JsonLd } from '@/components/seo/json-ld'
import { featuredCards } from '@/lib/catalog/cards'
import { inTown, publicPage } from '@/lib/seo/metadata'
import { salonData } from '@/lib/seo/structured-data'
import type { HomeSection } from '@/lib/settings/menu'
import { getSettings } from '@/lib/settings/store'
import { Founder } from './_home/founder'
import { Hero } from './_home/hero'
import { Newsletter } from './_home/newsletter'
import { Reviews } from './_home/reviews'
import { Teasers } from './_home/teasers'
import { Treatments } from './_home/treatments'

export async function generateMetadata() {
  const { company, home } = await getSettings()
  const title = `${company.name} · ${await inTown('Hudvård och behandlingar')}`
  return { ...(await publicPage({ title, description: home.text, path: '/' })), title: { absolute: title } }
}

export default async function HomePage() {
  const settings = await getSettings()
  const sections: Record<HomeSection, ReactNode> = {
    treatments: <Treatments />,
    founder: <Founder home={settings.home} />,
    products: <ProductCarousel title="Utvalda produkter" products={await featuredCards()} />,
    happenings: <Teasers intros={settings.intros} areas={settings.areas} />,
    reviews: <Reviews />,
    newsletter: <Newsletter home={settings.home} />,
  }
  return (
    <>
      <Hero settings={settings} />
      {settings.homeOrder.sections.map((name) => (
        <Fragment key={name}>{sections[name]}</Fragment>
      ))}
      <JsonLd data={salonData(settings)} />
    </>
  )
}
