import { notFound, permanentRedirect } from 'next/navigation'
import { after } from 'next/server'
import { findRedirect } from '@/lib/addresses/find-redirect'
import { countMissingAddress } from '@/lib/addresses/missing'
import { log } from '@/lib/plumbing/log'

/** What a public page returns when it has nothing at `path`. */
export async function RedirectOrNotFound({ path }: { path: string }): Promise<never> {
  const target = await findRedirect(path)
  if (target) permanentRedirect(target)
  after(() =>
    countMissingAddress(path).catch((error: unknown) => {
      log.error('address.not_counted', error)
    }),
  )
  notFound()
}
