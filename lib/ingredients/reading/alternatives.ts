import { ingredientKey } from './key'
import { isNote } from './notes'

// 'Parfum (Fragrance)' is one ingredient and 'Parfum (Limonene)' is two, and nothing in their shape tells them apart.
// So only these count as names for the same thing. The most exact name comes first.
const SAME_THING = [
  'Aqua, Water, Eau, Vatten, Vand, Vann, Vesi, Wasser, Agua, Purified Water, Renat vatten',
  'Maris Aqua, Sea Water, Eau de mer, Havsvatten',
  'Parfum, Fragrance, Perfume, Parfym, Aroma, Flavor, Flavour',
  'Cera Alba, Beeswax, Cire d’abeille, Bivax',
  'Mel, Honey, Miel, Honung',
  'Paraffinum Liquidum, Mineral Oil, Huile minérale, Paraffinolja',
  'Cera Microcristallina, Microcrystalline Wax, Cire microcristalline',
  'Glycerin, Glycerine, Glycerol',
  'Alcohol Denat., SD Alcohol 40, SD Alcohol 40-B',
  'Alcohol, Ethanol, Alkohol, Etanol',
  'Sodium Chloride, Salt',
  'CI 77891, Titanium Dioxide, Titandioxid',
  'CI 77947, Zinc Oxide, Zinkoxid',
  'CI 77491, CI 77492, CI 77499, Iron Oxides, Iron Oxide, Järnoxid, Järnoxider',
  'Mica, CI 77019',
  'CI 77007, Ultramarines',
  'CI 75470, Carmine',
  'Retinol, Vitamin A',
  'Retinyl Palmitate, Vitamin A',
  'Niacinamide, Vitamin B3',
  'Panthenol, Provitamin B5, Vitamin B5',
  'Ascorbic Acid, Vitamin C',
  'Ascorbyl Glucoside, Vitamin C',
  'Sodium Ascorbyl Phosphate, Vitamin C',
  'Tocopherol, Vitamin E',
  'Tocopheryl Acetate, Vitamin E',
  'Glycolic Acid, AHA',
  'Lactic Acid, AHA',
  'Salicylic Acid, BHA',
].map((names) => names.split(', ').map(ingredientKey))

const COLOUR_INDEX = /^ci\d{5,6}$/
const AMERICAN_COLOUR = /^(?:f?dc)?(?:red|yellow|blue|green|orange|violet)(?:no)?\d+(?:lake)?$/

/** The keys of the names in 'Aqua/Water (Eau)', or none unless they all name the same thing. */
export function alternativeKeys(label: string): string[] {
  const keys = label
    .split(/[()[\]{}/\\]/)
    .filter((part) => !isNote(part))
    .map(ingredientKey)
  if (keys.length < 2) return []

  const names = SAME_THING.find((same) => keys.every((key) => same.includes(key)))
  if (names) return names.filter((name) => keys.includes(name))

  const index = keys.find((key) => COLOUR_INDEX.test(key))
  const colour = keys.find((key) => AMERICAN_COLOUR.test(key))
  return index && colour && keys.length === 2 ? [index, colour] : []
}
