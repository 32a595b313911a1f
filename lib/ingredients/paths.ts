export const GLOSSARY_PATH = '/ingredienser'
export const AVOID_PATH = '/jag-undviker'

export const ingredientPath = (slug: string): string => `${GLOSSARY_PATH}/${slug}`

/** The treatment goes after a #, which the browser never sends. */
export const aftercarePath = (treatmentSlug?: string): string => `/eftervard${treatmentSlug ? `#${treatmentSlug}` : ''}`
