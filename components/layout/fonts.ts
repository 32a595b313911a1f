// A browser fetches only the fonts that a page uses. None is preloaded, since they would compete with the main picture.
// The other pairs are scaled to the measure of the first, so that every layout and the fallback fonts fit all three.
// Next.js reads these calls when it builds, and so they must be written out.
import localFont from 'next/font/local'
import type { FontPair } from '@/lib/look/font-pairs'

const cormorant = localFont({
  src: '../../node_modules/@fontsource-variable/cormorant-garamond/files/cormorant-garamond-latin-wght-normal.woff2',
  weight: '300 700',
  variable: '--display',
  preload: false,
  adjustFontFallback: false,
})

const cormorantItalic = localFont({
  src: '../../node_modules/@fontsource-variable/cormorant-garamond/files/cormorant-garamond-latin-wght-italic.woff2',
  weight: '300 700',
  style: 'italic',
  variable: '--italic',
  preload: false,
  adjustFontFallback: false,
})

const instrument = localFont({
  src: '../../node_modules/@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--sans',
  preload: false,
  adjustFontFallback: false,
})

const fraunces = localFont({
  src: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
  weight: '360 361',
  variable: '--display',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'size-adjust', value: '86%' },
    { prop: 'ascent-override', value: '107%' },
    { prop: 'descent-override', value: '33%' },
  ],
})

const frauncesItalic = localFont({
  src: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-italic.woff2',
  weight: '340 341',
  style: 'italic',
  variable: '--italic',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'size-adjust', value: '86%' },
    { prop: 'ascent-override', value: '107%' },
    { prop: 'descent-override', value: '33%' },
  ],
})

const jost = localFont({
  src: '../../node_modules/@fontsource-variable/jost/files/jost-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--sans',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'size-adjust', value: '107%' },
    { prop: 'ascent-override', value: '91%' },
    { prop: 'descent-override', value: '23%' },
  ],
})

const newsreader = localFont({
  src: '../../node_modules/@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2',
  weight: '350 351',
  variable: '--display',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'size-adjust', value: '95%' },
    { prop: 'ascent-override', value: '97%' },
    { prop: 'descent-override', value: '30%' },
  ],
})

const newsreaderItalic = localFont({
  src: '../../node_modules/@fontsource-variable/newsreader/files/newsreader-latin-wght-italic.woff2',
  weight: '350 351',
  style: 'italic',
  variable: '--italic',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'size-adjust', value: '95%' },
    { prop: 'ascent-override', value: '97%' },
    { prop: 'descent-override', value: '30%' },
  ],
})

const figtree = localFont({
  src: '../../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--sans',
  preload: false,
  adjustFontFallback: false,
  declarations: [
    { prop: 'size-adjust', value: '103%' },
    { prop: 'ascent-override', value: '94%' },
    { prop: 'descent-override', value: '24%' },
  ],
})

/** The classes that give an element, and all within it, a pair's fonts. */
export const FONT_CLASSES: Record<FontPair, string> = {
  classic: `${cormorant.variable} ${cormorantItalic.variable} ${instrument.variable}`,
  soft: `${fraunces.variable} ${frauncesItalic.variable} ${jost.variable}`,
  editorial: `${newsreader.variable} ${newsreaderItalic.variable} ${figtree.variable}`,
}
