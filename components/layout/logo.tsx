import { ScaledImage } from '@/components/ui/scaled-image'
import { pictureUrl } from '@/lib/plumbing/media/address'
import type { Settings } from '@/lib/settings/schema'

const LONG_NAME = 22

export function Logo({ company: { name, logo } }: Pick<Settings, 'company'>) {
  if (!logo) {
    const size = name.length > LONG_NAME ? 'text-body md:text-name' : 'text-heading max-[22.5rem]:text-name'
    return (
      <span className={`line-clamp-2 text-center font-serif leading-tight font-medium wrap-anywhere ${size}`}>
        {name}
      </span>
    )
  }
  return (
    <ScaledImage
      src={pictureUrl(logo)}
      alt={name}
      width={200}
      height={44}
      sizes="200px"
      loading="eager"
      className="h-11 w-50 object-contain"
    />
  )
}
