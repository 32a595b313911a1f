import { localPath } from '@/lib/plumbing/http/local-path'
import { parseWebAddress } from '@/lib/plumbing/http/web-address'

const LONGEST_LINK = 1000
const PHONE = /^(?:tel:)?(\+?[\d\s()-]{7,20})$/i
const EMAIL = /^(?:mailto:)?([\w.+-]+@[\w.-]+\.[a-z]{2,})(?:\?.*)?$/i

export const NOT_A_LINK = 'Skriv en webbadress, en e-postadress eller ett telefonnummer.'

/** A path for a page on the site at `origin`, so that the link outlives a change of domain. Else http, https, tel or mailto, or null. */
export function parseLink(typed: string, origin: string): string | null {
  if (typed.length > LONGEST_LINK) return null
  if (typed.startsWith('/')) return localPath(typed)
  const [phone, email] = [PHONE.exec(typed)?.[1], EMAIL.exec(typed)?.[1]]
  if (phone) return `tel:${phone.replace('(0)', '').replace(/[^\d+]/g, '')}`
  if (email) return `mailto:${email}`
  const address = typed.startsWith(`${origin}/`) ? typed : parseWebAddress(typed)
  return address?.startsWith(`${origin}/`) ? localPath(address.slice(origin.length)) : address
}
