export const NOT_A_WEB_ADDRESS = 'Skriv en webbadress, till exempel www.example.com.'

/** An http or https address, from what people type for one. Null for anything else. */
export function parseWebAddress(typed: string): string | null {
  const address = /^[a-z][a-z\d+-]*:/i.test(typed) ? typed : `https://${typed}`
  // A URL parser takes a phone number for an IP address.
  if (/\s|^@|^\d+$/.test(typed) || !URL.canParse(address)) return null
  const url = new URL(address)
  return /^https?:$/.test(url.protocol) && url.hostname.includes('.') && !url.username ? url.href : null
}
