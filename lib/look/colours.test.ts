import { wcagContrast } from 'culori'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { coloursFromAccent, parseColour } from './colours'
import { PALETTES } from './palettes'

const GROUNDS = ['ground', 'paper', 'sand', 'blush', 'tint']

/** Every pair that the site sets as text, or as a control's border, with too little contrast. */
function weakPairs(colours) {
  const pairs = [
    ...['ink', 'muted', 'accent', 'clay'].flatMap((text) => GROUNDS.map((ground) => [text, ground, 4.5])),
    ...['ground', 'paper'].map((ground) => ['edge', ground, 3]),
  ]
  return pairs.filter(([a, b, least]) => wcagContrast(colours[a], colours[b]) < least)
}

test.each(Object.entries(PALETTES))('the palette %s has contrast everywhere', (_, { colours }) => {
  expect(weakPairs(colours)).toEqual([])
})

test('so has the palette of any accent', () => {
  const anyColour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`)
  fc.assert(
    fc.property(anyColour, (accent) => void expect(weakPairs(coloursFromAccent(accent))).toEqual([])),
    { numRuns: 500, examples: [['#ffffff'], ['#000000'], ['#ffff00'], ['#00ffff'], ['#808080']] },
  )
})

test('a deep, quiet accent is kept as it is', () => {
  expect(coloursFromAccent('#2f4638').accent).toBe('#2f4638')
})

test.each([
  [' #2F4638 ', '#2f4638'],
  ['a63', '#aa6633'],
  ['red', null],
  ['#12345', null],
  ['#fff;background:url(x)', null],
])('%j is read as %j', (typed, colour) => {
  expect(parseColour(typed)).toBe(colour)
})
