/** `753 20`, or null when the text is not five digits. */
export function formatPostalCode(text: string): string | null {
  const [, first, last] = /^(?:SE?-? ?)?(\d{3}) ?(\d\d)$/i.exec(text.trim()) ?? []
  return first && last ? `${first} ${last}` : null
}
