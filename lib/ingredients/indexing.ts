import { SHIPPED_GLOSSARY } from './glossary'

const SHIPPED_TEXTS = new Set(SHIPPED_GLOSSARY.map((entry) => entry.description))

/** Search engines get the texts that she has written. The shipped ones are model-written, and wait for her word. */
export const isIndexed = (entry: { description: string }, choice: { indexShippedGlossary: boolean }): boolean =>
  choice.indexShippedGlossary || !SHIPPED_TEXTS.has(entry.description)
