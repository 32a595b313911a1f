import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { PageHeading } from '@/components/ui/page-heading'
import { GLOSSARY_PATH } from '@/lib/ingredients/paths'
import { getGlossary } from '@/lib/ingredients/store'
import { byName } from '@/lib/plumbing/text'
import { areaPage } from '@/lib/seo/metadata'
import { getSettings, isOn } from '@/lib/settings/store'
import { GlossaryIndex } from './glossary-index'

const INTRO = 'Vad står det egentligen på burken? Här förklarar vi namnen, och vad varje ämne gör i produkten.'

export async function generateMetadata() {
  const page = await areaPage('glossary', { title: 'Ingredienser', description: INTRO, path: GLOSSARY_PATH })
  return { ...page, robots: (await getSettings()).areas.indexShippedGlossary ? undefined : { index: false } }
}

export default async function GlossaryPage() {
  if (!(await isOn('glossary'))) return <RedirectOrNotFound path={GLOSSARY_PATH} />
  const entries = (await getGlossary()).entries.toSorted(byName).map(({ description: _, ...entry }) => entry)
  return (
    <div className="page pb-section">
      <PageHeading title="Ingredienser" intro={INTRO} />
      <GlossaryIndex entries={entries} />
    </div>
  )
}
