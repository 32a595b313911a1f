import { stringify } from 'csv-stringify/sync'

// Apostrophes that are already in front count too, so that taking one away always gives the text back.
const FORMULA = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/
const NEGATIVE_NUMBER = /^-\d+(,\d+)?$/

const runsAsFormula = (text: string) => FORMULA.test(text) && !NEGATIVE_NUMBER.test(text)

const guardFormula = (text: string) => (runsAsFormula(text) ? `'${text}` : text)

/** Takes away the apostrophe that `excelCsv` puts before a formula, as Shopify and WooCommerce also do. */
export const unguardFormula = (text: string): string =>
  text.startsWith("'") && runsAsFormula(text) ? text.slice(1) : text

/** A file that Swedish Excel opens in columns, with å, ä and ö intact, and in which no text runs as a formula. */
export function excelCsv(rows: (string | number)[][]): Buffer {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(cell).replace('.', ',') : guardFormula(cell))),
  )
  return Buffer.from(
    `\ufeff${stringify(cells, { delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n\t]/ })}`,
  )
}

/** An amount that Swedish Excel can add up: `349,50`. */
export function csvAmount(ore: number): string {
  const digits = String(Math.abs(ore)).padStart(3, '0')
  return `${ore < 0 ? '-' : ''}${digits.slice(0, -2)},${digits.slice(-2)}`
}
