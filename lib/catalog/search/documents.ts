// The words that each thing is found by.
import { GROUPS, isGroup } from '@/lib/ingredients/groups'
import { getGlossary } from '@/lib/ingredients/store'
import { db } from '@/lib/plumbing/db'
import type { Happening, Treatment } from '@/lib/plumbing/db/types'
import { truncate } from '@/lib/plumbing/text'
import type { Document } from '@/lib/search/text-index'
import { splitWithout } from '@/lib/search/without'
import { wordsOf } from '@/lib/search/words'
import { HAPPENING_AREAS } from '@/lib/settings/areas'
import { readSettings } from '@/lib/settings/store'
import { ancestry } from '../category-tree'
import { groupsCalled } from './group-words'

type Texts = Partial<Record<'name' | 'category' | 'properties' | 'description', string[]>>

/** `Utan parfym` in a text is no reason to find it by `parfym`, so what it is free from goes to a field of its own. */
function documentOf(texts: Texts): Document {
  const document: Document & { claims: string[] } = { claims: [] }
  for (const [field, parts] of Object.entries(texts)) {
    const sentences = parts.flatMap((part) => part.split(/[.!?]\s|\n/))
    const splits = sentences.map((text) => splitWithout(wordsOf(text), (phrase) => groupsCalled(phrase).length > 0))
    document[field as keyof Texts] = splits.flatMap(({ wanted }) => wanted)
    document.claims.push(...splits.flatMap(({ unwanted }) => unwanted.flat()))
  }
  return document
}

export async function productDocuments(ids: number[]): Promise<[number, Document][]> {
  const [products, categories, { bySlug }] = await Promise.all([
    db().product.findMany({
      where: { id: { in: ids } },
      omit: { ingredients: true, usage: true, warnings: true, unknownIngredients: true },
      include: {
        brand: { select: { name: true } },
        properties: { select: { name: true } },
        variants: { where: { archived: false }, select: { size: true, sku: true, barcode: true } },
      },
    }),
    db().category.findMany(),
    getGlossary(),
  ])
  return products.map((product) => {
    const { id, name, description, brand, properties, variants, ingredientSlugs, ingredientGroups } = product
    const pages = ingredientSlugs.flatMap((slug) => bySlug.get(slug) ?? [])
    const ingredients = [
      product.ingredientSearch,
      ...pages.flatMap((page) => [page.name, page.swedishName, ...page.synonyms]),
      ...ingredientGroups.filter(isGroup).map((group) => GROUPS[group].name),
    ]
    const texts = documentOf({
      name: [name],
      category: ancestry(categories, product.categoryId).map((category) => category.name),
      properties: properties.map((property) => property.name),
      description: [description, ...variants.map(({ size }) => size)],
    })
    return [
      id,
      {
        ...texts,
        brand: wordsOf(brand?.name ?? ''),
        ingredients: wordsOf(ingredients.join('; ')),
        codes: variants.flatMap(({ sku, barcode }) => [sku, barcode]),
      },
    ]
  })
}

export type SalonHit =
  | { treatment: Treatment }
  | { happening: Happening }
  | { page: { slug: string; title: string; description: string } }
  | 'giftCards'

const LONGEST_SUMMARY = 80

export const HAPPENING_NAMES = { course: 'Kurs', event: 'Event' }

export async function readSalonHits(): Promise<{ hit: SalonHit; document: Document }[]> {
  const { areas, giftCards } = await readSettings(db())
  const [treatments, happenings, pages] = await Promise.all([
    db().treatment.findMany({ include: { category: true }, orderBy: [{ position: 'asc' }, { id: 'asc' }] }),
    db().happening.findMany({ orderBy: { startsAt: 'asc' } }),
    db().page.findMany({ where: { published: true }, omit: { content: true }, orderBy: { id: 'asc' } }),
  ])
  const texts = ({ name, description }: Treatment | Happening, ...category: string[]) =>
    documentOf({ name: [name], category, description: [description] })
  const cards = { hit: 'giftCards', document: documentOf({ name: ['Presentkort', 'Gåvokort'] }) } as const
  return [
    ...(giftCards.enabled ? [cards] : []),
    ...treatments.map((treatment) => ({
      hit: { treatment },
      document: texts(treatment, treatment.category.name, 'Behandling'),
    })),
    ...happenings
      .filter(({ kind }) => areas[HAPPENING_AREAS[kind]])
      .map((happening) => ({
        hit: { happening },
        document: texts(happening, HAPPENING_NAMES[happening.kind]),
      })),
    ...pages.map(({ slug, title, description, text }) => ({
      hit: { page: { slug, title, description: description || truncate(text, LONGEST_SUMMARY) } },
      document: documentOf({ name: [title], description: [description, text] }),
    })),
  ]
}
