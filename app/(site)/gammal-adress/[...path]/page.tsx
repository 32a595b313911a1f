// An address that no page has is rewritten to this one: see lib/addresses/routing.mjs.
import { headers } from 'next/headers'
import { notFound } from 'next/navigation'
import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { PROBE_HEADER } from '@/lib/addresses/routing.mjs'
import { withQuery, type QueryPage } from '@/lib/plumbing/http/search-params'

export { MISSING_PAGE as metadata } from '@/lib/seo/metadata'

type Props = QueryPage & { params: Promise<{ path: string[] }> }

export default async function OldAddressPage({ params, searchParams }: Props) {
  // Nobody has asked for the address without its query, so it must not be counted as missing.
  if ((await headers()).has(PROBE_HEADER)) notFound()
  return <RedirectOrNotFound path={withQuery(`/${(await params).path.join('/')}`, await searchParams)} />
}
