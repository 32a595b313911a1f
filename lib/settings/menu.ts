// What the menu and the home page are made of. The owner chooses the order.

/** Our own pages. All are always in her list, and one whose area is off is not shown. */
export const MENU_PAGES = {
  '/behandlingar': 'Behandlingar',
  '/shop': 'Produkter',
  '/presentkort': 'Presentkort',
  '/events': 'Event',
  '/kurser': 'Kurser',
  '/om-mig': 'Salongen',
}

export type MenuPage = keyof typeof MENU_PAGES

export const MENU_PATHS = Object.keys(MENU_PAGES) as MenuPage[]

export const MOST_OWN_ITEMS = 8
export const LONGEST_MENU_LABEL = 24

export type MenuItem = { footerOnly: boolean } & (
  | { kind: 'ours'; path: MenuPage }
  | { kind: 'page'; pageId: number; label: string }
  | { kind: 'link'; url: string; label: string }
)

export const FIRST_MENU = MENU_PATHS.map((path): MenuItem => ({ kind: 'ours', path, footerOnly: false }))

/** Below the large picture, which is always first. */
export const HOME_SECTIONS = {
  treatments: 'Behandlingar',
  founder: 'Om dig',
  products: 'Utvalda produkter',
  happenings: 'Kurser och event',
  reviews: 'Omdömen',
  newsletter: 'Nyhetsbrev',
}

export type HomeSection = keyof typeof HOME_SECTIONS

export const HOME_SECTION_NAMES = Object.keys(HOME_SECTIONS) as HomeSection[]

/** Each of `all` once: in her order, and then any that her order does not name. */
export const inHerOrder = <Name>(order: Name[], all: Name[]): Name[] => [...new Set([...order, ...all])]
