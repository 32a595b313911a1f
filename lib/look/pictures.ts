import { readFile } from 'node:fs/promises'
import path from 'node:path'
import sharp from 'sharp'
import type { Colours } from './palettes'

export const iconSvg = ({ accent, ground }: Colours): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect width="64" height="64" rx="14" fill="${accent}"/>
<g fill="none" stroke="${ground}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
<path d="M32 12c8 10 14 18 14 26a14 14 0 0 1-28 0c0-8 6-16 14-26Z"/><path d="M25 38a7 7 0 0 0 7 7"/>
</g></svg>`

export const iconPng = (colours: Colours): Promise<Buffer> =>
  sharp(Buffer.from(iconSvg(colours)))
    .resize(96)
    .png()
    .toBuffer()

const channelsOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')]

/** A grey drawing, printed with her accent for black and its tint for white. */
export async function sharingPicture({ accent, tint }: Colours): Promise<Buffer> {
  const drawing = await readFile(path.join(process.cwd(), 'lib/look/sharing-drawing.jpg'))
  const [dark, light] = [channelsOf(accent), channelsOf(tint)]
  const slopes = light.map((value, channel) => (value - (dark[channel] ?? 0)) / 255)
  return sharp(drawing).pipelineColourspace('srgb').linear(slopes, dark).jpeg({ quality: 85 }).toBuffer()
}
