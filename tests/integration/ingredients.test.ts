import { beforeEach, expect, test } from 'vitest'
import { searchProducts } from '@/lib/catalog/search'
import { readShopQuery } from '@/lib/catalog/shop-query'
import { rereadOutdatedLists } from '@/lib/ingredients/contents'
import { removeOwnEntry, saveEntry, unknownIngredients } from '@/lib/ingredients/edit-glossary'
import { aSize, unique } from '../support/shop'

const search = (params) => searchProducts(readShopQuery(params))
const find = async (params) => (await search(params)).products.map((product) => product.name)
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

test('"utan parfym" leaves out allergens and products without a list, and says which have unknown names', async () => {
  expect(await search({ utan: 'parfym' })).toMatchObject({ products: [{ id: 3 }, { name: 'Ren' }], doubtful: [3] })
  expect(await find({ utan: 'felstavat' })).toEqual([])
})

test('products are found by ingredient, in Swedish too', async () => {
  expect(await find({ q: 'niacinamid' })).toEqual(['Ren'])
  expect(await find({ q: 'hemlig ört' })).toEqual(['Okänd'])
})

test('what the owner adds or changes applies to every product at once, and can be taken back', async () => {
  expect(await unknownIngredients()).toEqual([{ label: 'Hemlig Ört', products: 1, example: 'Okänd' }])
  await saveEntry(entry({ name: 'Hemlig ört', groups: ['parfym'] }))
  await saveEntry(entry({ slug: 'limonene', name: 'Limonene' }))
  expect(await unknownIngredients()).toEqual([])
  expect(await find({ utan: 'parfym' })).toEqual(['Doftande', 'Ren'])

  await removeOwnEntry('limonene')
  expect(await find({ utan: 'parfym' })).toEqual(['Ren'])
  await expect(saveEntry(entry({ name: 'Ofarlig', synonyms: ['Parfum'] }))).rejects.toThrow('hör redan till Parfum')
})
