import { alternativeKeys } from './alternatives'
import { BRACKETED } from './key'
import { cut, mapPieces } from './mask'
import { isNote } from './notes'

const ANY_BRACKET = new RegExp(`${BRACKETED.source}|[()[\\]{}]`, 'g')

/** What is left without a partner was unbalanced, or held a list of its own. */
const cutLoneBrackets = (piece: string): string =>
  piece.replace(ANY_BRACKET, (found) => (found.length === 1 ? cut(found) : found))

/**
 * A bracket in the middle of a name holds a common name, as in 'Butyrospermum Parkii (Shea) Butter'. One at either end
 * may hold another ingredient, so it is read as one unless we know better.
 */
function cutSubIngredients(piece: string): string {
  if (alternativeKeys(piece).length > 0) return piece

  const around = piece.split(BRACKETED)
  const firstWords = around.findIndex((text) => !isNote(text))
  const lastWords = around.findLastIndex((text) => !isNote(text))
  let place = 0
  return piece.replace(BRACKETED, (bracket) => {
    place += 1
    const isInsideName = firstWords < place && place <= lastWords
    const isChemistry = /poly$/i.test(around[place - 1] ?? '')
    return isInsideName || isChemistry || isNote(bracket) ? bracket : `,${bracket.slice(1, -1)},`
  })
}

const WHOLE_PLANT_NAME = /\S\s{1,3}(?:oil|butter|extract|wax|water|juice)\W{0,3}$/i

/** A slash mostly belongs to the name. It separates only whole names: 'Butyrospermum Parkii Butter / Shea Butter'. */
function cutWholeNames(piece: string): string {
  const parts = piece.split('/')
  return parts.every((part) => WHOLE_PLANT_NAME.test(part.trim())) ? parts.join(',') : piece
}

/** Takes apart the pieces of a mask that hold more than one name. */
export const cutCompounds = (mask: string): string =>
  [cutLoneBrackets, cutSubIngredients, cutWholeNames].reduce(mapPieces, mask)
