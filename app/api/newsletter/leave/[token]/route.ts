import { redirect } from 'next/navigation'
import { unsubscribe, unsubscribePath } from '@/lib/contact/newsletter'
import { refuse } from '@/lib/guards/routes'
import { throttled } from '@/lib/plumbing/forms/throttle'
import { clientAddress } from '@/lib/plumbing/http/client-address'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { Refusal } from '@/lib/plumbing/refusal'

/** One-click unsubscribing, as in RFC 8058. */
export async function POST(_request: Request, { params }: ParamsOf<'token'>): Promise<Response> {
  const token = firstOf((await params).token)
  try {
    await throttled('unsubscribeLink', await clientAddress(), () => unsubscribe(token))
    return new Response('Prenumerationen är avslutad.')
  } catch (error) {
    if (error instanceof Refusal) return refuse(422, error.message)
    throw error
  }
}

/** Mail scanners open links, so this only leads to the page with the button. */
export async function GET(_request: Request, { params }: ParamsOf<'token'>): Promise<never> {
  redirect(unsubscribePath(encodeURIComponent((await params).token)))
}
