import type { ComponentProps } from 'react'
import { scaledUrl } from '@/lib/plumbing/media/address'
import { WIDTHS } from '@/lib/plumbing/media/widths.mjs'

const MOST_PIXELS_PER_PIXEL = 3
const WIDEST_SCREEN = 1920

/** No more candidates than `sizes` can call for, since each is a long address in the page. */
function widthsFor(sizes: string): number[] {
  const shown = Array.from(sizes.matchAll(/(\d+)(px|vw)(?!\))/g), ([, figure, unit]) =>
    unit === 'px' ? Number(figure) * MOST_PIXELS_PER_PIXEL : (Number(figure) * WIDEST_SCREEN * 1.5) / 100,
  )
  const widths = WIDTHS.toSorted((a, b) => a - b).filter((width) => !sizes.includes('vw') || width >= 256)
  const enough = widths.findIndex((width) => width >= Math.max(...shown))
  return enough < 0 ? widths : widths.slice(0, enough + 1)
}

type Props = ComponentProps<'img'> & { src: string; alt: string; sizes: string }

/** A stored picture, through Next.js's scaling. Its own component for that would add 6 KB of script to every page. */
export function ScaledImage({ src, alt, sizes, loading = 'lazy', ...image }: Props) {
  const candidates = widthsFor(sizes).map((width) => `${scaledUrl(src, width)} ${width}w`)
  return (
    // eslint-disable-next-line @next/next/no-img-element -- it is scaled all the same
    <img
      loading={loading}
      decoding={loading === 'lazy' ? 'async' : 'sync'}
      sizes={sizes}
      srcSet={candidates.join(', ')}
      src={src}
      alt={alt}
      {...image}
    />
  )
}
