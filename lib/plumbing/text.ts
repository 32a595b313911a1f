/** Lower case without accents, except that å, ä and ö are letters of their own. */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/æ/g, 'ä')
    .replace(/ø/g, 'ö')
    .replace(/[^\p{ASCII}åäö]/gu, (letter) => letter.normalize('NFD').replace(/\p{M}/gu, ''))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

export const searchWords = (q: string): string[] => foldForSearch(q).split(' ').filter(Boolean).slice(0, 8)

export const sameName = (a: string, b: string): boolean => foldForSearch(a) === foldForSearch(b)

const ALPHABET = ' 0123456789abcdefghijklmnopqrstuvwxyzåäö'

/** A key in Swedish alphabetical order. It holds only digits, which every database collation sorts alike. */
export function sortKey(text: string): string {
  const places = Array.from(foldForSearch(text), (letter) => ALPHABET.indexOf(letter))
  return places.flatMap((place) => (place < 0 ? [] : [place + 10])).join('')
}

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, 'sv')

export function slugify(text: string): string {
  const ascii = foldForSearch(text).replace(/[åä]/g, 'a').replace(/ö/g, 'o').replace(/&/g, ' och ')
  return (ascii.match(/[a-z0-9]+/g) ?? ['sida']).join('-')
}

/** Cuts after `length` characters, never inside an emoji's surrogate pair. */
export function truncate(text: string, length: number): string {
  const letters = Array.from(text.replace(/\s+/g, ' ').trim())
  return letters.length <= length ? letters.join('') : `${letters.slice(0, length).join('').trimEnd()}…`
}

export const countOf = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`

/** `A, B och C`, or the first few and how many more there are. */
export function someOf(names: string[], most = 10): string {
  const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} till`] : names
  return new Intl.ListFormat('sv').format(shown)
}

/** Joins the parts that are there. */
export const joinPresent = (parts: (string | false | null | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator)

/** Empty for someone who has given no name. */
export const fullName = (person: { firstName: string; lastName: string }): string =>
  joinPresent([person.firstName, person.lastName], ' ')

/** For text inside HTML or XML that React does not render. */
export const escapeMarkup = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** Postgres stores neither NUL nor half a surrogate pair, and the other control characters are never meant. */
export const storable = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '')
