import type { ComponentProps } from 'react'

/** A link that the owner has set. One to another site opens beside the shop. */
export function OutsideLink({ href, ...props }: ComponentProps<'a'> & { href: string }) {
  return <a href={href} {...(href.startsWith('http') && { target: '_blank', rel: 'noopener' })} {...props} />
}
