// Every colour of the site, the admin, mail, documents, the icon and the sharing picture comes from here.

export type Colours = {
  /** The page, and what lies on it. */
  ground: string
  paper: string
  /** Soft panels. `tint` is the accent's, and is also text on it. */
  sand: string
  blush: string
  tint: string
  /** Hairlines, and the borders of controls. */
  line: string
  edge: string
  /** Text. */
  muted: string
  ink: string
  accent: string
  /** Small labels, sale prices and problems, so it is a red in every palette. */
  clay: string
}

export const PALETTES = {
  forest: {
    name: 'Skog',
    colours: {
      ground: '#faf6f0',
      paper: '#fffdf9',
      sand: '#f0e8db',
      blush: '#f3e3d9',
      tint: '#e3e7dc',
      line: '#ded3c4',
      edge: '#8f8175',
      muted: '#675a50',
      ink: '#2a211c',
      accent: '#2f4638',
      clay: '#96432a',
    },
  },
  earth: {
    name: 'Lera',
    colours: {
      ground: '#fbf5ec',
      paper: '#fffcf7',
      sand: '#f2e7d6',
      blush: '#f5e2d3',
      tint: '#efe2cc',
      line: '#e0d1bd',
      edge: '#927f6d',
      muted: '#6a5749',
      ink: '#2d2019',
      accent: '#70402a',
      clay: '#9a3a28',
    },
  },
  heather: {
    name: 'Ljung',
    colours: {
      ground: '#fbf6f4',
      paper: '#fffdfc',
      sand: '#f1e8e3',
      blush: '#f4e2e0',
      tint: '#ebe1e7',
      line: '#e0d2cf',
      edge: '#907e7f',
      muted: '#68575a',
      ink: '#2b1f23',
      accent: '#552f43',
      clay: '#993c42',
    },
  },
  sea: {
    name: 'Hav',
    colours: {
      ground: '#f8f7f3',
      paper: '#fefefc',
      sand: '#eceae2',
      blush: '#f0e6dc',
      tint: '#dfe7ea',
      line: '#d6d6cf',
      edge: '#7e8485',
      muted: '#545c60',
      ink: '#1c2429',
      accent: '#24404f',
      clay: '#964430',
    },
  },
  charcoal: {
    name: 'Kol',
    colours: {
      ground: '#f8f6f2',
      paper: '#fffefc',
      sand: '#eeebe4',
      blush: '#efe7df',
      tint: '#e5e3dd',
      line: '#d9d5cd',
      edge: '#86817a',
      muted: '#5e5953',
      ink: '#171513',
      accent: '#33302c',
      clay: '#8c4630',
    },
  },
} satisfies Record<string, { name: string; colours: Colours }>

export type PaletteName = keyof typeof PALETTES

export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[]

/** What a new shop has. */
export const FIRST_PALETTE = 'forest'

/** As CSS variables, which `app/tokens.css` refers to. */
export const colourVariables = (colours: Colours): Record<string, string> =>
  Object.fromEntries(Object.entries(colours).map(([name, value]) => [`--${name}`, value]))

/** Browsers and other sites keep these pictures by address, so the address changes with the colour. */
export const inColour = (file: '/icon.svg' | '/delning.jpg', { accent }: Colours): string =>
  `${file}?${accent.slice(1)}`
