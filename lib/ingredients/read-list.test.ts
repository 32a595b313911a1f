import { describe, expect, test } from 'vitest'
import { ingredientKey, readIngredientList } from './read-list'

const labelsIn = (text: string) => readIngredientList(text).map(({ label }) => label)

/** What each case shows, the text as typed, and the labels to find in it, joined by ' ¦ '. */
const AWKWARD_LABELS: [string, string, string][] = [
  ['nothing', ' ,\n. * ', ''],
  ['stray separators', ' ,Aqua ,,Glycerin , ', 'Aqua ¦ Glycerin'],
  ['a comma in a name', 'Aqua, 1,2-Hexanediol, 1, 2-Hexanediol', 'Aqua ¦ 1,2-Hexanediol ¦ 1, 2-Hexanediol'],
  ['digits around a separator', 'Ceramide 3,1,2-Hexanediol', 'Ceramide 3 ¦ 1,2-Hexanediol'],
  ['a name that starts with a digit', 'PEG-8,4-Terpineol', 'PEG-8 ¦ 4-Terpineol'],
  ['a comma late in a name', '2-Bromo-2-Nitropropane-1,3-Diol, Aqua', '2-Bromo-2-Nitropropane-1,3-Diol ¦ Aqua'],
  ['percentages', 'Retinol 0,2 %, Urea (2.5%), 5% Niacinamide', 'Retinol 0,2 % ¦ Urea (2.5%) ¦ 5% Niacinamide'],
  ['translations', 'Aqua / Water / Eau, Parfum (Fragrance)', 'Aqua / Water / Eau ¦ Parfum (Fragrance)'],
  ['whole names around a slash', 'Olea Europaea Oil / Olive Oil', 'Olea Europaea Oil ¦ Olive Oil'],
  ['a common name', 'Zea Mays (Corn) Starch, Aqua', 'Zea Mays (Corn) Starch ¦ Aqua'],
  ['a bracket in a chemical name', 'Poly(Methyl Methacrylate)', 'Poly(Methyl Methacrylate)'],
  ['sub-ingredients', 'Parfum (Limonene, Linalool), Aqua', 'Parfum ¦ Limonene ¦ Linalool ¦ Aqua'],
  ['one sub-ingredient', 'Glycerin (Retinol) 2%, (Parfum) Aqua', 'Glycerin ¦ Retinol ¦ Parfum ¦ Aqua'],
  ['nested brackets', 'Complex [Zea Mays (Corn) Oil, Retinol]', 'Complex ¦ Zea Mays (Corn) Oil ¦ Retinol'],
  ['an unclosed bracket', 'Aqua (Water, Glycerin, Parfum (Fragrance)', 'Aqua ¦ Water ¦ Glycerin ¦ Parfum (Fragrance)'],
  ['an unopened bracket', 'Aqua, Glycerin), Parfum]', 'Aqua ¦ Glycerin ¦ Parfum'],
  ['blends', 'Aqua (and) Retinol (AND) Urea & Mel och Parfum', 'Aqua ¦ Retinol ¦ Urea ¦ Mel ¦ Parfum'],
  ['a missing comma', 'Aqua, Glycerin Parfum', 'Aqua ¦ Glycerin Parfum'],
  ['a footnote', 'Mel*, Urea. *från ekologisk odling', 'Mel* ¦ Urea'],
  ['a footnote with no stop before it', 'Mel*, Urea *Certified organic', 'Mel* ¦ Urea'],
  ['two footnotes', 'Mel*, Citral**\n* = Ekologisk ingrediens\n**Naturligt i eteriska oljor', 'Mel* ¦ Citral**'],
  ['a name after a footnote', 'Mel¹, ¹from organic farming, Parfum', 'Mel¹ ¦ Parfum'],
  [
    'asterisks before names',
    'Aqua, *Organic Lavender Oil, *Essential Oils',
    'Aqua ¦ Organic Lavender Oil ¦ Essential Oils',
  ],
  ['an asterisk inside a name', 'Rosa Canina* Seed Oil', 'Rosa Canina* Seed Oil'],
  ['a heading', 'INGREDIENTS: AQUA, GLYCERIN.', 'AQUA ¦ GLYCERIN'],
  ['several headings', 'Ingredienser/Ingredients (INCI): Aqua', 'Aqua'],
  ['a heading with no colon', 'Ingredienser\nAqua, Urea', 'Aqua ¦ Urea'],
  ['headings in the middle', 'Active ingredient: Urea\nOther ingredients: Aqua', 'Urea ¦ Aqua'],
  [
    'one name a line',
    'Aqua\r\nAlcohol Denat.\r\n1,2-Hexanediol\r\nUrea',
    'Aqua ¦ Alcohol Denat. ¦ 1,2-Hexanediol ¦ Urea',
  ],
  ['lines with a few commas', 'Aqua\nUrea\nMel\nCitral, Eugenol', 'Aqua ¦ Urea ¦ Mel ¦ Citral ¦ Eugenol'],
  ['lines with a list in brackets', 'Aqua\nParfum (Citral, Eugenol)', 'Aqua ¦ Parfum ¦ Citral ¦ Eugenol'],
  ['wrapped lines', 'Aqua, Citric\nAcid,\nPhenoxy-\nethanol', 'Aqua ¦ Citric\nAcid ¦ Phenoxy-\nethanol'],
  ['a wrapped name among lines', 'Aqua\nCetearyl\nAlcohol\nUrea', 'Aqua ¦ Cetearyl\nAlcohol ¦ Urea'],
  ['a blank line', 'Aqua, Urea\n\nMel, Parfum', 'Aqua ¦ Urea ¦ Mel ¦ Parfum'],
  ['bullets', 'Aqua • Urea · Mel | Parfum * Citral', 'Aqua ¦ Urea ¦ Mel ¦ Parfum ¦ Citral'],
  ['dashes', '- Aqua\n- PEG - 40 Stearate - 1,2-Hexanediol', 'Aqua ¦ PEG - 40 Stearate ¦ 1,2-Hexanediol'],
  ['numbered lines', '1. Aqua\n2. Urea\n3) Mel', 'Aqua ¦ Urea ¦ Mel'],
  ['semicolons', 'Aqua; Urea;Mel', 'Aqua ¦ Urea ¦ Mel'],
  ['full stops', 'AQUA. ALCOHOL DENAT. UREA.MEL.', 'AQUA ¦ ALCOHOL DENAT. ¦ UREA ¦ MEL'],
  ['abbreviations', 'C.I. 77491, Vit. E, CI 15850:1', 'C.I. 77491 ¦ Vit. E ¦ CI 15850:1'],
  ['another alphabet', 'Aqua, 정제수', 'Aqua ¦ 정제수'],
]

test.each(AWKWARD_LABELS)('reads %s', (_, text, labels) => {
  expect(labelsIn(text).join(' ¦ ')).toBe(labels)
})

test.each([
  ['Mica [+/- CI 77491, CI 77492], Talc', ['CI 77491', 'CI 77492', 'Talc']],
  ['Mica, May contain: CI 77491, 77492', ['CI 77491', '77492']],
  ['Mica. Kan innehålla (+/-): CI 77491', ['CI 77491']],
  ['Mica (+/-) CI 77491', ['CI 77491']],
  ['Mica [± (May contain/Peut contenir) CI 77891 (Titanium Dioxide)] Talc', ['CI 77891 (Titanium Dioxide)', 'Talc']],
  ['Mica, (±)-Alpha-Bisabolol, Talc', ['(±)-Alpha-Bisabolol', 'Talc']],
])('what %j only may contain is read like the rest', (text, labels) => {
  expect(labelsIn(text)).toEqual(['Mica', ...labels])
})

describe('keys', () => {
  test.each([
    ['Butyrospermum Parkii (Shea) Butter*', ['Butyrospermum Parkii Shea Butter', 'Butyrospermum Parkii Butter']],
    ['Aqua/Water/Eau', ['Aqua Water Eau', 'Aqua', 'Water', 'Eau']],
    ['Parfum (Fragrance)', ['Parfum Fragrance', 'Parfum', 'Fragrance']],
    ['CI 77891 (Titanium Dioxide)', ['CI 77891 Titanium Dioxide', 'CI 77891', 'Titanium Dioxide']],
    ['Yellow 5 (CI 19140)', ['Yellow 5 CI 19140', 'CI 19140', 'Yellow 5']],
    ['Vitamin E (Tocopheryl Acetate)', ['Vitamin E Tocopheryl Acetate', 'Tocopheryl Acetate', 'Vitamin E']],
  ])('of %j go from the whole name to its alternatives', (text, names) => {
    expect(readIngredientList(text).map(({ keys }) => keys)).toEqual([names.map(ingredientKey)])
  })

  test.each([
    'Caprylic/Capric Triglyceride',
    'Acrylates/C10-30 Alkyl Acrylate Crosspolymer',
    'Dimethicone/Vinyl Dimethicone Crosspolymer',
    'Lavandula Oil/Extract',
    'Cetearyl Alcohol',
    'Aqua/Retinol',
    'Aqua/Water Parfum',
  ])('of %j hold no fragment of it', (text) => {
    expect(readIngredientList(text).map(({ keys }) => keys)).toEqual([[ingredientKey(text)]])
  })

  test.each([
    ['ZINC OXIDE [NANO] 12,5 %', 'Zinc Oxide'],
    ['Organic Glycerin** (vegetabiliskt)', 'Glycerin'],
    ['Niacinamide (10,000 ppm)', 'Niacinamide'],
    ['Methyl\u00a0Para\u00adben', 'Methylparaben'],
    ['Polysorbate 20 1-5%', 'Polysorbate-20'],
    ['77491', 'C.I. 77491'],
  ])('are the same for %j and %j', (typed, name) => {
    expect(ingredientKey(typed)).toBe(ingredientKey(name))
  })
})
