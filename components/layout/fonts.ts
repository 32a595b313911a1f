import localFont from 'next/font/local'

const serif = localFont({
  src: '../../node_modules/@fontsource-variable/cormorant-garamond/files/cormorant-garamond-latin-wght-normal.woff2',
  weight: '300 700',
  variable: '--font-cormorant',
  adjustFontFallback: 'Times New Roman',
})

// A family of its own, so that the many pages without italics do not preload it.
const italic = localFont({
  src: '../../node_modules/@fontsource-variable/cormorant-garamond/files/cormorant-garamond-latin-wght-italic.woff2',
  weight: '300 700',
  style: 'italic',
  variable: '--font-cormorant-italic',
  adjustFontFallback: 'Times New Roman',
  preload: false,
})

const sans = localFont({
  src: '../../node_modules/@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--font-instrument',
})

export const fontVariables = `${serif.variable} ${italic.variable} ${sans.variable}`
