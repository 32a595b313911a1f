import { beforeEach, expect, test } from 'vitest'
import { entrySchema } from '@/app/admin/ingredients/schema'
import { contentsOfPublished } from '@/lib/catalog/product-contents'
import { searchProducts } from '@/lib/catalog/search/results'
import { readShopQuery } from '@/lib/catalog/shop-query'
import { findKnownNames, listAnswers, removeAnswer, saveAnswer, suggestionsFor } from '@/lib/ingredients/answers'
import { avoidedGroup, findingsIn } from '@/lib/ingredients/avoiding'
import { rereadOutdatedLists } from '@/lib/ingredients/contents'
import { removeOwnEntry, saveEntry } from '@/lib/ingredients/edit-glossary'
import { searchTextOf } from '@/lib/ingredients/entry-search'
import { shownList } from '@/lib/ingredients/shown-list'
import { getGlossary } from '@/lib/ingredients/store'
import { listUnknownNames } from '@/lib/ingredients/unknown-names'
import { db } from '@/lib/plumbing/db'
import { readListQuery } from '@/lib/plumbing/db/listing'
import { listInMemory } from '@/lib/search/lists'
import { aSize, unique } from '../support/shop'

const search = (params) => searchProducts(readShopQuery(params))
const find = async (params) => (await search(params)).products.map((product) => product.name)
const unknown = async (params = {}) => (await listUnknownNames(readListQuery(params))).rows
const entry = (fields) => ({
  version: 0,
  submission: unique(),
  overwrite: false,
  slug: '',
  swedishName: '',
  synonyms: [],
  description: 'Text',
  groups: [],
  ...fields,
})

beforeEach(async () => {
  const lists = { Doftande: 'AQUA • LIMONENE*', Ren: 'Aqua/Water/Eau, Niacinamide', Okänd: 'Aqua, Hemlig Ört', Tom: '' }
  for (const [name, ingredients] of Object.entries(lists)) await aSize({ name, ingredients })
  await rereadOutdatedLists()
})

test('"utan parfym" leaves out allergens and products without a list, and says which are in doubt', async () => {
  expect(await search({ utan: 'parfym' })).toMatchObject({
    products: [{ id: 3 }, { name: 'Ren' }],
    doubts: { 3: ['Parfym'] },
  })
  expect(await find({ utan: 'felstavat' })).toEqual([])
})

test('products are found by ingredient, in Swedish too', async () => {
  expect(await find({ q: 'niacinamid' })).toEqual(['Ren'])
  expect(await find({ q: 'hemlig ört' })).toEqual(['Okänd'])
})

test('what the owner adds or changes applies to every product at once, and can be taken back', async () => {
  expect(await unknown()).toEqual([{ label: 'Hemlig Ört', products: 1, example: 'Okänd', exampleId: 3 }])
  await saveEntry(entry({ name: 'Hemlig ört', groups: ['parfym'] }))
  expect(await saveEntry(entry({ slug: 'limonene', name: 'Limonene' }))).toEqual(['parfym'])
  expect(await unknown()).toEqual([])
  expect(await find({ utan: 'parfym' })).toEqual(['Doftande', 'Ren'])

  await removeOwnEntry('limonene')
  expect(await find({ utan: 'parfym' })).toEqual(['Ren'])
  await expect(saveEntry(entry({ name: 'Ofarlig', synonyms: ['Parfum'] }))).rejects.toThrow('hör redan till Parfum')
})

test('an entry needs an answer on groups, and its synonyms may be typed with commas', () => {
  const typed = { name: 'Ört', description: 'Text', synonyms: 'Herba, Herb' }
  expect(entrySchema.safeParse(typed).error.issues).toMatchObject([
    { path: ['groups'], message: expect.stringContaining('Ingen av grupperna') },
  ])
  expect(entrySchema.parse({ ...typed, groups: ['ingen'] })).toMatchObject({ groups: [], synonyms: ['Herba', 'Herb'] })
})

test('an essential oil counts as perfume, and an entry keeps every name that it has had', async () => {
  await aSize({ name: 'Natt', ingredients: 'Aqua, Retinol' })
  const herb = { groups: ['eteriska-oljor'] }
  await saveEntry(entry({ ...herb, name: 'Hemlig ört' }))
  await saveEntry(entry({ ...herb, slug: 'hemlig-ort', version: 1, name: 'Herba Secreta' }))
  await saveEntry(entry({ slug: 'retinol', name: 'Nattvitamin', groups: ['retinoider'] }))
  expect(await unknown()).toEqual([])
  expect(await find({ utan: ['parfym', 'retinoider'] })).toEqual(['Ren'])

  const found = await listInMemory(readListQuery({ q: 'hemlig' }), (await getGlossary()).entries, searchTextOf)
  expect(found.rows).toMatchObject([{ name: 'Herba Secreta', groups: ['parfym', 'eteriska-oljor'] }])
})

test('unknown names come commonest first, a page at a time, with their spellings together', async () => {
  const many = Array.from('abcdefghijklmnopqrstuvwxy', (letter) => `Zyx${letter}qua`)
  await aSize({ ingredients: `Aqua, HEMLIG-ÖRT, ${many.join(', ')}` })
  await aSize({ ingredients: 'Aqua, Zyxaqua', status: 'archived' })
  await rereadOutdatedLists()
  const { rows, total, pageCount } = await listUnknownNames(readListQuery({}))
  expect([rows.length, total, pageCount]).toEqual([20, 26, 2])
  expect(rows.slice(0, 2)).toMatchObject([
    { products: 2, example: 'Okänd' },
    { label: 'Zyxaqua', products: 1 },
  ])
  expect([(await unknown({ q: 'hemlig ö' })).length, await unknown({ q: '%' })]).toEqual([1, []])
})

test('an answer settles every spelling at once, touches no other product, and can be undone', async () => {
  await aSize({ name: 'Versal', ingredients: 'Aqua, HEMLIG-ÖRT' })
  await rereadOutdatedLists()
  const stampOfOthers = async () => (await db().product.findFirst({ where: { name: 'Ren' } })).glossaryStamp
  const before = await stampOfOthers()

  const { id, groups } = await saveAnswer({ name: 'Hemlig Ört', sameAs: 'Limonene', groups: [] })
  expect([groups, await unknown(), await find({ utan: 'parfym' })]).toEqual([['parfym'], [], ['Ren']])
  expect(await stampOfOthers()).toBe(before)

  await saveAnswer({ name: 'hemlig ört', sameAs: null, groups: [] })
  expect((await listAnswers(readListQuery({}))).rows).toMatchObject([{ id, sameAs: null, groups: [] }])
  const { total, doubts } = await search({ utan: 'parfym' })
  expect([total, doubts]).toEqual([3, {}])

  expect([await removeAnswer(id), await removeAnswer(id)]).toEqual([{ count: 1 }, { count: 0 }])
  expect(await unknown()).toMatchObject([{ products: 2 }])
})

test('an answer cannot change a known name, or lean on one that is unknown or only answered', async () => {
  await expect(saveAnswer({ name: 'Limonene', sameAs: null, groups: [] })).rejects.toThrow('inte längre okänd')
  await expect(saveAnswer({ name: 'Zyxqua', sameAs: 'Hemlig Ört', groups: [] })).rejects.toThrow('känner inte igen')
  await saveAnswer({ name: 'Hemlig Ört', sameAs: null, groups: [] })
  await expect(saveAnswer({ name: 'Zyxqua', sameAs: 'Hemlig Ört', groups: [] })).rejects.toThrow('dina egna svar')
  expect(await db().ingredientAnswer.count()).toBe(1)
})

test('a look-alike is offered with one tap only when it does not wipe out a suspicion', async () => {
  const glossary = { ...(await getGlossary()), suggest: () => ['Helianthus Annuus Seed Oil', 'Juglans Regia Seed Oil'] }
  expect(suggestionsFor(glossary, 'Xyris Borealis Seed Oil')).toEqual(['Juglans Regia Seed Oil'])
  expect(suggestionsFor(glossary, 'Zyxqua')).toHaveLength(2)
})

test("'same as' is searched for by any of a name's synonyms", async () => {
  expect((await findKnownNames('bivax'))[0]).toBe('Cera Alba')
  expect(await findKnownNames('zyxqua')).toEqual([])
})

test('the filter, her own list and the product page judge alike, group by group', async () => {
  const lists = {
    Frö: 'Aqua, Xyris Borealis Seed Oil',
    Gel: 'Aqua, Zyxflex Copolymer',
    Mandel: 'Aqua, Sweet Almond Oil',
  }
  for (const [name, ingredients] of Object.entries(lists)) await aSize({ name, ingredients })
  await rereadOutdatedLists()
  const { products, doubts } = await search({ utan: 'notoljor' })
  const inFilter = (name) => {
    const product = products.find((each) => each.name === name)
    return { found: product ? [] : ['Nötoljor'], doubted: doubts[product?.id] ?? [] }
  }
  expect(Object.keys(lists).map(inFilter)).toEqual([
    { found: [], doubted: ['Nötoljor'] },
    { found: [], doubted: [] },
    { found: ['Nötoljor'], doubted: [] },
  ])
  const published = await contentsOfPublished()
  for (const [name, list] of Object.entries(lists)) {
    for (const contents of [
      published.find((each) => each.name === name),
      (await shownList(list, { glossary: true, avoid: true })).contents,
    ]) {
      expect(findingsIn(contents, [avoidedGroup('notoljor')])).toEqual(inFilter(name))
    }
  }
})
