/** One of each kind of cached, public page in the demo salon. */
export const PUBLIC_PAGES = [
  '/',
  '/behandlingar',
  '/behandlingar/lyster-signatur',
  '/shop',
  '/shop/kategori/serum',
  '/shop/marke/myrvide',
  '/products/1',
  '/events',
  '/kurser',
  '/om-mig',
  '/kopvillkor',
  '/integritet',
  '/angra-kop',
]
