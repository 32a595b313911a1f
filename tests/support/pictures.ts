import { randomBytes } from 'node:crypto'
import sharp from 'sharp'

export const aPng = (background = '#a5553a', width = 80, height = 100) =>
  sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer()

/** About 8 MB, lying on its side with an EXIF note to turn it, and with the place where it was taken. */
export function aPhonePhoto() {
  const raw = { width: 4000, height: 3000, channels: 3 }
  return sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
    .withExif({ IFD0: { Make: 'Telefon' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '59/1 51/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 84 })
    .toBuffer()
}

export const A_HEIC = Buffer.concat([Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), Buffer.alloc(64)])
