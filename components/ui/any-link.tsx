import Link from 'next/link'
import type { ComponentProps } from 'react'
import { OutsideLink } from './outside-link'

type Props = ComponentProps<typeof OutsideLink> & { prefetch?: false }

/** A link that may lead anywhere. The router takes those to our own pages, unless they have a query. */
export function AnyLink({ prefetch, ...link }: Props) {
  return /^\/[^?]*$/.test(link.href) ? <Link prefetch={prefetch} {...link} /> : <OutsideLink {...link} />
}
