import { publishedRoutinePath, publishedRoutines } from '@/lib/advice/routines/shown-routines'
import { shopFacets } from '@/lib/catalog/facets'
import { brandPath, categoryPath, productPath } from '@/lib/catalog/paths'
import { PUBLISHED } from '@/lib/catalog/visibility'
import { pagePath } from '@/lib/content/paths'
import { CARDS_PATH } from '@/lib/gift-cards/paths'
import { isIndexed } from '@/lib/ingredients/indexing'
import { aftercarePath, AVOID_PATH, GLOSSARY_PATH, ingredientPath } from '@/lib/ingredients/paths'
import { getGlossary } from '@/lib/ingredients/store'
import { PRIVACY_PATH, TERMS_PATH, WITHDRAWAL_PATH } from '@/lib/legal/paths'
import { publishedPages } from '@/lib/pages/shown-pages'
import { db } from '@/lib/plumbing/db'
import { treatmentPath } from '@/lib/salon/paths'
import { allTreatments } from '@/lib/salon/treatments'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { getSettings } from '@/lib/settings/store'

const FIXED = [
  '/',
  '/behandlingar',
  '/shop',
  '/events',
  '/kurser',
  '/om-mig',
  TERMS_PATH,
  PRIVACY_PATH,
  WITHDRAWAL_PATH,
]

/** Every public page that answers just now. */
export async function sitePaths(): Promise<string[]> {
  const settings = await getSettings()
  const { kategori, marke } = await shopFacets()
  const products = await db().product.findMany({ where: PUBLISHED, select: { id: true }, orderBy: { id: 'asc' } })
  const paths = [
    ...FIXED,
    CARDS_PATH,
    ...(await publishedPages()).map(({ slug }) => pagePath(slug)),
    aftercarePath(),
    AVOID_PATH,
    GLOSSARY_PATH,
    '/rutiner',
    ...(await publishedRoutines()).map(({ id }) => publishedRoutinePath(id)),
    ...(await getGlossary()).entries.map(({ slug }) => ingredientPath(slug)),
    ...(await allTreatments()).map(({ slug }) => treatmentPath(slug)),
    ...kategori.map(({ slug }) => categoryPath(slug)),
    ...marke.map(({ slug }) => brandPath(slug)),
    ...products.map(({ id }) => productPath(id)),
  ]
  return paths.filter((path) => !leadsToWhatIsOff(path, settings))
}

/** Those of them that search engines should find. */
export async function indexedPaths(): Promise<string[]> {
  const { areas } = await getSettings()
  const waiting = (await getGlossary()).entries.filter((entry) => !isIndexed(entry, areas))
  const leftOut = new Set(waiting.map(({ slug }) => ingredientPath(slug)))
  if (!areas.indexShippedGlossary) leftOut.add(GLOSSARY_PATH)
  return (await sitePaths()).filter((path) => !leftOut.has(path))
}
