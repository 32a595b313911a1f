export const PAGE_FAILED = 'Vi kunde inte hämta sidan just nu. Försök igen om en liten stund.'

/** For when the owner's look cannot be read, so it is in no palette. */
export const APOLOGY_STYLE = `body{margin:0;background:floralwhite;color:#222;font:1rem/1.65 system-ui,sans-serif}
main{max-width:36rem;margin:0 auto;padding:6rem 1rem;text-align:center}
h1{font:2.25rem/1.1 Georgia,serif}
a{display:inline-block;margin-top:1rem;padding:.75rem 2rem;background:#222;color:white;text-decoration:none}`
