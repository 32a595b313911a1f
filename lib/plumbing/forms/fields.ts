import { z } from 'zod'
import { NOT_A_WEB_ADDRESS, parseWebAddress } from '../http/web-address'
import { parseKronor } from '../money'
import { formatPhone } from '../swedish-numbers'
import { storable } from '../text'
import { parseLocalTime } from '../time'

z.config({ customError: () => 'Värdet går inte att använda.' })

const REQUIRED = 'Fyll i det här fältet.'
const MAX_PRICE_ORE = 100_000_00
const MAX_ID = 2 ** 31 - 1

const typed = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => storable(String(value ?? '')).trim())

const atMost = (length: number) => z.string().max(length, `Skriv högst ${length} tecken.`)

export const optionalText = (length: number) => typed.pipe(atMost(length))
export const text = (length: number) => typed.pipe(atMost(length).min(1, REQUIRED))

const oneLine = typed.transform((value) => value.replace(/\s+/g, ' '))
export const optionalLine = (length: number) => oneLine.pipe(atMost(length))
export const line = (length: number) => oneLine.pipe(atMost(length).min(1, REQUIRED))

/** A field whose text `read` turns into a value, or into null when it cannot. */
export function parsed<T>(read: (text: string) => T | null, message: string) {
  return line(500).transform((value, context) => {
    const result = read(value)
    if (result !== null) return result
    context.addIssue(message)
    return z.NEVER
  })
}

/** Lets a field be left empty, which gives `blank`. */
export function orBlank<T, const Blank>(field: z.ZodType<T>, blank: Blank) {
  return typed.transform((value, context): T | Blank => {
    if (value === '') return blank
    const result = field.safeParse(value)
    if (result.success) return result.data
    for (const issue of result.error.issues) context.addIssue(issue.message)
    return z.NEVER
  })
}

export const email = parsed(
  (value) => z.email().max(254).safeParse(value.toLowerCase()).data ?? null,
  'Skriv en e-postadress, till exempel namn@example.com.',
)

export const phone = parsed(formatPhone, 'Skriv ett telefonnummer med riktnummer, till exempel 070-174 06 05.')

export const link = parsed(parseWebAddress, NOT_A_WEB_ADDRESS)

export const kronor = parsed(parseKronor, 'Skriv ett belopp i kronor, till exempel 349 eller 349,50.').pipe(
  z.number().max(MAX_PRICE_ORE, 'Beloppet får vara högst 100 000 kr.'),
)

export const wholeNumber = (least: number, most: number) =>
  parsed((value) => {
    const digits = value.replace(/ |(st|min|%)$/gi, '')
    return /^\d+$/.test(digits) && +digits >= least && +digits <= most ? +digits : null
  }, `Skriv ett heltal från ${least} till ${most}.`)

export const rating = wholeNumber(1, 5)

export const localTime = parsed(parseLocalTime, 'Välj ett datum och ett klockslag som finns.')

export const day = parsed((value) => (value.length === 10 && parseLocalTime(value) ? value : null), 'Välj ett datum.')

export const id = z.coerce.number().int().positive().max(MAX_ID)

export const ids = z.array(id).max(500).default([])

export const checkbox = z
  .unknown()
  .optional()
  .transform((value) => value === 'on' || value === true)

export const SHORTEST_PASSWORD = 10

// Passwords are neither trimmed nor cleaned: every character is meant.
export const currentPassword = z.string(REQUIRED).min(1, REQUIRED).max(200, 'Skriv högst 200 tecken.')
export const optionalPassword = z.string().max(200, 'Skriv högst 200 tecken.').default('')

/** Its digits, however it was typed or pasted. */
export const mailedCode = optionalLine(200).transform((text) => text.normalize('NFKC').replace(/\D/g, ''))

export const newPassword = currentPassword.pipe(
  z.string().min(SHORTEST_PASSWORD, `Lösenordet behöver minst ${SHORTEST_PASSWORD} tecken.`),
)
