import { FIRST_PALETTE, PALETTES } from './palettes'

export const PAGE_FAILED = 'Vi kunde inte hämta sidan just nu. Försök igen om en liten stund.'

const { ground, ink, paper } = PALETTES[FIRST_PALETTE].colours

/** For when the owner's look cannot be read, so it has no accent. */
export const APOLOGY_STYLE = `body{margin:0;background:${ground};color:${ink};font:1rem/1.65 system-ui,sans-serif}
main{max-width:36rem;margin:0 auto;padding:6rem 1rem;text-align:center}
h1{font:2.25rem/1.1 Georgia,serif}
a{display:inline-block;margin-top:1rem;padding:.75rem 2rem;background:${ink};color:${paper};text-decoration:none}`
