import { clampChroma, formatHex, modeLrgb, modeOklch, modeRgb, useMode as addMode, wcagContrast } from 'culori/fn'
import { PALETTES, type Colours, type PaletteName } from './palettes'

addMode(modeRgb)
addMode(modeLrgb)
const toOklch = addMode(modeOklch)

export type ColourChoice = { palette: PaletteName | 'own'; accent: string }

const STRONGEST_CHROMA = 0.12
// Over the 4.5 that text needs, since a deep accent is what makes the site calm.
const ACCENT_CONTRAST = 5.5

const hex = (l: number, c: number, h: number) => formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'))

/** Her hue, made as dark and as quiet as it must be, on warm neutrals that suit any hue. */
export function coloursFromAccent(chosen: string): Colours {
  const { l = 0, c = 0, h = 0 } = toOklch(chosen) ?? {}
  const chroma = Math.min(c, STRONGEST_CHROMA)
  const tint = hex(0.92, Math.min(chroma / 3, 0.02), h)
  let lightness = l
  while (wcagContrast(hex(lightness, chroma, h), tint) < ACCENT_CONTRAST) lightness -= 0.005
  return {
    ...PALETTES.charcoal.colours,
    tint,
    ink: hex(0.23, Math.min(chroma / 4, 0.015), h),
    accent: hex(lightness, chroma, h),
  }
}

export const coloursOf = ({ palette, accent }: ColourChoice): Colours =>
  palette === 'own' ? coloursFromAccent(accent) : PALETTES[palette].colours

/** `#2F4638`, `2f4638` or `#a63` as `#2f4638`. Null for anything else. */
export function parseColour(typed: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1]
  return (digits && formatHex(`#${digits}`)) ?? null
}
