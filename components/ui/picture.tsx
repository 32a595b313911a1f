import { pictureUrl, wholePictureUrl } from '@/lib/plumbing/media/address'
import { ScaledImage } from './scaled-image'
import { Sprig } from './sprig'

type Props = {
  picture: string | null | undefined
  /** How wide it is shown, so that the browser fetches no more than that. */
  sizes: string
  alt?: string
  /** Sets the frame's shape. The picture is cropped to fill it. */
  className?: string
  /** For a product, in a product's frame: nothing is cropped. */
  whole?: boolean
  /** For the largest picture on the first screen. */
  urgent?: boolean
}

export function Picture({ picture, sizes, alt = '', className = 'aspect-product', whole, urgent }: Props) {
  return (
    <span className={`picture ${className}`}>
      {picture ? (
        <ScaledImage
          src={whole ? wholePictureUrl(picture) : pictureUrl(picture)}
          alt={alt}
          sizes={sizes}
          {...(urgent && { loading: 'eager', fetchPriority: 'high' })}
        />
      ) : (
        <Sprig className="absolute inset-0 m-auto h-1/2 text-edge" />
      )}
    </span>
  )
}
