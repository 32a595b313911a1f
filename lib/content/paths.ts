/** Her pages have a folder of their own, so that none can shadow an address of ours, today's or a later one. */
export const PAGES_FOLDER = '/sida/'

export const pagePath = (slug: string): string => PAGES_FOLDER + slug
