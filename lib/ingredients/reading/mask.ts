// A list is read by rewriting a copy of it, the mask, until commas stand exactly between the ingredients.
// Every step keeps the length, so that a place in the mask is the same place in the text as typed.

/** Turns the text into separators. */
export const cut = (text: string): string => ','.repeat(text.length)

/** Rewrites each stretch between two separators. */
export const mapPieces = (mask: string, rewrite: (piece: string) => string): string =>
  mask.replace(/[^,]+/g, (piece) => rewrite(piece))
