import { siteUrl } from '../env'
import { log } from '../log'
import { SECOND } from '../time'
import { scaledUrl } from './address'
import { WIDTHS } from './widths.mjs'

/** Asks for a new picture in every width as a browser would, so that the first visitor finds it scaled. */
export async function scaleAhead(url: string): Promise<void> {
  try {
    for (const width of WIDTHS) {
      const request = { headers: { accept: 'image/avif,image/webp,*/*' }, signal: AbortSignal.timeout(20 * SECOND) }
      await (await fetch(siteUrl(scaledUrl(url, width)), request)).arrayBuffer()
    }
  } catch (error) {
    log.error('picture.not_scaled', error)
  }
}
