import { ScaledImage } from '@/components/ui/scaled-image'
import { pictureUrl } from '@/lib/plumbing/media/address'
import type { Settings } from '@/lib/settings/schema'

export function Logo({ company: { name, logo } }: Pick<Settings, 'company'>) {
  if (!logo)
    return (
      <span className="line-clamp-2 text-center font-serif text-heading leading-tight font-medium wrap-anywhere max-[22.5rem]:text-name">
        {name}
      </span>
    )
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
