/** Their files are named in components/layout/fonts.ts. */
export const FONT_PAIRS = { classic: 'Klassisk', soft: 'Mjuk', editorial: 'Stram' }

export type FontPair = keyof typeof FONT_PAIRS

export const FONT_PAIR_NAMES = Object.keys(FONT_PAIRS) as FontPair[]
