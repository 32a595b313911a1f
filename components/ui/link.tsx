import NextLink from 'next/link'
import type { ComponentProps } from 'react'

/** Fetches nothing ahead. Every link in view would otherwise bring its page's scripts to a phone that may not need them. */
export function Link(props: Omit<ComponentProps<typeof NextLink>, 'prefetch'>) {
  return <NextLink prefetch={false} {...props} />
}
