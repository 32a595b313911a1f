import type { ComponentProps } from 'react'
import { Link } from './link'
import { OutsideLink } from './outside-link'

/** A link that may lead anywhere. The router takes those to our own pages, unless they have a query. */
export function AnyLink(link: ComponentProps<typeof OutsideLink>) {
  return /^\/[^?]*$/.test(link.href) ? <Link {...link} /> : <OutsideLink {...link} />
}
