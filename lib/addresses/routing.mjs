/** Has no page, and so gives the one for unknown addresses, ready rendered. */
export const NOT_FOUND_PAGE = '/sidan-finns-inte'

/** On the server's own request for a page without its query, which only asks whether the page is cached. */
export const PROBE_HEADER = 'x-lyster-probe'

const LOOKUP_PAGE = '/gammal-adress'

/** Addresses that begin with one of these are the program's own, and are never redirected. */
export const RESERVED = ['admin', 'api', 'user', '_next', NOT_FOUND_PAGE.slice(1), LOOKUP_PAGE.slice(1)]

/** A page that exists matches neither of these, and so costs no lookup. */
export const OLD_ADDRESS_REWRITES = {
  // The product's page would take a handle too, but is cached, and so could not count those that are missing.
  afterFiles: [
    { source: '/products/:handle((?![1-9]\\d{0,8}$)[^/]+)', destination: `${LOOKUP_PAGE}/products/:handle` },
  ],
  fallback: [{ source: `/:path((?!(?:${RESERVED.join('|')})(?:/|$)).+)`, destination: `${LOOKUP_PAGE}/:path` }],
}
