import type { Metadata } from 'next'
import { inColour } from '@/lib/look/palettes'
import { siteUrl } from '@/lib/plumbing/env'
import { pictureUrl } from '@/lib/plumbing/media/address'
import { truncate } from '@/lib/plumbing/text'
import type { Area } from '@/lib/settings/areas'
import { getColours, getSettings, isOn } from '@/lib/settings/store'

const DESCRIPTION_LENGTH = 155

type Page = { title: string; description?: string; path: string; picture?: string | null }

/** For a page that should be found. */
export async function publicPage({ title, description, path, picture }: Page): Promise<Metadata> {
  const { company, home } = await getSettings()
  const summary = truncate(description || `${title} hos ${company.name}. ${home.text}`, DESCRIPTION_LENGTH)
  const shown = picture ?? home.picture
  return {
    title,
    description: summary,
    alternates: { canonical: siteUrl(path) },
    openGraph: {
      title,
      description: summary,
      url: siteUrl(path),
      siteName: company.name,
      locale: 'sv_SE',
      type: 'website',
      images: siteUrl(shown ? pictureUrl(shown) : inColour('/delning.jpg', await getColours())),
    },
  }
}

/** For the first page of an area that can be switched off. */
export const areaPage = async (area: Area, page: Page): Promise<Metadata> =>
  (await isOn(area)) ? publicPage(page) : MISSING_PAGE

export const privatePage = (title: string): Metadata => ({ title, robots: { index: false } })

export const MISSING_PAGE: Metadata = { title: 'Sidan finns inte' }

/** `Behandlingar i Uppsala`: what someone in her town would search for. */
export async function inTown(subject: string): Promise<string> {
  const { city } = (await getSettings()).contact
  return city ? `${subject} i ${city}` : subject
}
