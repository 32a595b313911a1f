import { ScaledImage } from '@/components/ui/scaled-image'
import { pictureUrl } from '@/lib/plumbing/media/address'

/** The EU's own artwork, which may be neither cropped nor folded away. */
export function GuaranteeNotice({ picture }: { picture: string }) {
  return (
    <a href={pictureUrl(picture)} target="_blank" className="group grid gap-2 text-center text-label text-muted">
      <span className="relative block aspect-[210/297] border bg-paper">
        <ScaledImage
          src={pictureUrl(picture)}
          alt="EU:s meddelande om den lagstadgade garantin för varor"
          sizes="(min-width: 64rem) 22rem, 100vw"
          className="absolute size-full object-contain"
        />
      </span>
      <span className="link justify-self-center">Öppna i full storlek, i en ny flik</span>
    </a>
  )
}
