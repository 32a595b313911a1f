import { alternativeKeys } from './reading/alternatives'
import { cutCompounds } from './reading/compounds'
import { BRACKETED, ingredientKey } from './reading/key'
import { isNote } from './reading/notes'
import { cutAtSeparators } from './reading/separators'

export { ingredientKey }

export type ListedIngredient = {
  /** Exactly `text.slice(start, end)`. */
  label: string
  start: number
  end: number
  /** The spellings to look up, best first. Never empty. */
  keys: string[]
}

/** A piece of the mask, from its first letter, digit or bracket to its last sign. */
const NAME = /[\p{L}\p{Nd}([{](?:[^,]*[^,\s])?/gu

function keysOf(label: string): string[] {
  const alternatives = alternativeKeys(label)
  const others = alternatives.length > 0 ? alternatives : [ingredientKey(label.replace(BRACKETED, ' '))]
  return [...new Set([ingredientKey(label), ...others])].filter(Boolean)
}

/**
 * Finds the ingredients in a list as it was typed, in order. What it cannot take apart stays whole, and so comes out
 * as an unknown name and never as a known one with something hidden in it.
 */
export function readIngredientList(text: string): ListedIngredient[] {
  return Array.from(cutCompounds(cutAtSeparators(text)).matchAll(NAME)).flatMap(({ 0: name, index: start }) => {
    // The full stop of 'Alcohol Denat.' both ends the name and belongs to it.
    const keepsStop = /denat$/i.test(name) && text[start + name.length] === '.'
    const end = start + name.length + (keepsStop ? 1 : 0)
    const label = text.slice(start, end)
    if (isNote(label)) return []
    return { label, start, end, keys: keysOf(label) }
  })
}
