// From what she typed to products and the salon's own offers, each with how good a match it is.
import { getGlossary } from '@/lib/ingredients/store'
import { startOfDay, today } from '@/lib/plumbing/time'
import { findPhrase, type Searcher } from '@/lib/search/reading'
import { findWords, withCodes } from '@/lib/search/search'
import { FIELDS, type Costs } from '@/lib/search/text-index'
import { splitWithout } from '@/lib/search/without'
import { FILLERS, wordsOf } from '@/lib/search/words'
import type { SalonHit } from './documents'
import { shopIndex, type ShopIndex } from './shop-index'
import { claiming, isIngredient, readUnwanted } from './unwanted'

const IN_DOUBT = 100_000
const SEARCHED = FIELDS.filter((field) => field !== 'claims')

/** How a search was understood, for telling her. */
export type Understood = {
  corrected: string | null
  synonyms: string[]
  without: string[]
  /** What she wants to be without, and no ingredient list can tell of. */
  unverifiable: string[]
}

export type WordMatches = {
  costs: Costs
  salon: SalonHit[]
  /** Of the first in `salon`. */
  salonCost: number
  doubts: Map<number, string[]>
  understood: Understood
}

export const byCost = (costs: Costs) => (a: { id: number }, b: { id: number }) =>
  (costs.get(a.id) ?? 0) - (costs.get(b.id) ?? 0)

async function readSearch(q: string) {
  const glossary = await getGlossary()
  const { wanted, unwanted } = splitWithout(wordsOf(q), (phrase) => isIngredient(phrase, glossary))
  const asksOnlyWithout = unwanted.length > 0 && wanted.every((word) => FILLERS.has(word))
  return { wanted, unwanted, asksOnlyWithout, glossary }
}

const everything = (ids: Iterable<number>, { scope }: Searcher) => ({
  costs: new Map([...ids].filter(scope.includes).map((id) => [id, 0])),
  corrected: null,
  synonyms: [],
})

/** Visitors search what is published or upcoming. */
async function visitorsSearcher({ byId, texts }: ShopIndex): Promise<Searcher> {
  const { index, thesaurus, salon } = await texts()
  const firstDay = startOfDay(today())
  function includes(id: number): boolean {
    const hit = salon.get(id)
    if (!hit) return byId.get(id)?.status === 'published'
    return hit === 'giftCards' || !('happening' in hit) || hit.happening.startsAt >= firstDay
  }
  return { index, thesaurus, scope: { fields: SEARCHED, includes } }
}

/** Never a product that holds what she asked to be without. */
export async function matchWords(q: string, shop: ShopIndex): Promise<WordMatches> {
  const { byId } = shop
  const { salon } = await shop.texts()
  const searcher = await visitorsSearcher(shop)
  const { wanted, unwanted, asksOnlyWithout, glossary } = await readSearch(q)
  const byWords = asksOnlyWithout
    ? everything([...byId.keys(), ...salon.keys()], searcher)
    : findWords(wanted, searcher)
  const { costs, corrected, synonyms } = withCodes(byWords, q, searcher)

  const exclusions = unwanted.map((phrase) => readUnwanted(phrase, searcher, glossary))
  const doubts = new Map<number, string[]>()
  for (const [id, cost] of exclusions.length > 0 ? [...costs] : []) {
    const verdicts = exclusions.map(({ name, verdict }) => ({ name, verdict: verdict(id, byId.get(id)) }))
    const doubted = verdicts.filter(({ verdict }) => verdict === 'doubt').map(({ name }) => name)
    if (verdicts.some(({ verdict }) => verdict === 'out')) costs.delete(id)
    else if (doubted.length > 0) {
      doubts.set(id, doubted)
      costs.set(id, cost + IN_DOUBT)
    }
  }

  const hits = [...salon].filter(([id]) => costs.has(id)).map(([id, hit]) => ({ id, hit }))
  const names = (isKnown: boolean) => [
    ...new Set(exclusions.filter((each) => each.isIngredient === isKnown).map(({ name }) => name)),
  ]
  return {
    costs,
    salon: hits.sort(byCost(costs)).map(({ hit }) => hit),
    salonCost: Math.min(...hits.map(({ id }) => costs.get(id) ?? 0)),
    doubts,
    understood: { corrected, synonyms, without: names(true), unverifiable: names(false) },
  }
}

export const findsAnything = async (q: string): Promise<boolean> =>
  (await matchWords(q, await shopIndex())).costs.size > 0

/** Whether a synonym that leads to these words finds something. It is followed as it is spelt, with no guesses. */
export const isInShop = async (words: string[]): Promise<boolean> =>
  findPhrase(words, await visitorsSearcher(await shopIndex())).size > 0

/** For the owner's lists: drafts too, the best first. `Parfymfri` finds what she has called so, whatever it holds. */
export async function findProductIds(q: string): Promise<number[]> {
  const { products, byId, texts } = await shopIndex()
  const [{ index, thesaurus }, { wanted, unwanted, asksOnlyWithout }] = await Promise.all([texts(), readSearch(q)])
  const searcher = { index, thesaurus, scope: { fields: SEARCHED, includes: (id: number) => byId.has(id) } }
  const claims = unwanted.map((phrase) => claiming(phrase, searcher))
  const { costs } = asksOnlyWithout ? everything(byId.keys(), searcher) : findWords(wanted, searcher)
  for (const id of costs.keys()) if (!claims.every((ids) => ids.has(id))) costs.delete(id)
  const found = withCodes({ costs, corrected: null, synonyms: [] }, q, searcher).costs
  return products
    .filter(({ id }) => found.has(id))
    .sort(byCost(found))
    .map(({ id }) => id)
}
