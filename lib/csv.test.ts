import fc from 'fast-check'
import { expect, test } from 'vitest'
import { csvAmount, excelCsv, unguardFormula } from './csv'
import { parseKronor } from './money'

const written = (cell: string | number) =>
  excelCsv([[cell]])
    .toString()
    .slice(1, -2)

test('a file opens in Swedish Excel: byte order mark, semicolons, decimal commas and CRLF', () => {
  const file = excelCsv([
    ['Kräm', 1.5],
    ['a;b', 'två\nrader "här"'],
  ])
  expect(file.toString()).toBe('\ufeffKräm;1,5\r\n"a;b";"två\nrader ""här"""\r\n')
})

test.each(['=1+1', '+46 70', '-2+3', '@SUM(A1)', ' =1', '- punkt'])('the text %j never runs as a formula', (text) => {
  expect(written(text)).toBe(`'${text}`)
  expect(unguardFormula(written(text))).toBe(text)
})

test('a negative amount stays a number', () => {
  expect([csvAmount(-4950), -3].map(written)).toEqual(['-49,50', '-3'])
})

test('an amount is exact to the öre', () => {
  expect([34950, 5, 0, -5, 129900].map(csvAmount)).toEqual(['349,50', '0,05', '0,00', '-0,05', '1299,00'])
  fc.assert(fc.property(fc.nat(), (ore) => parseKronor(csvAmount(ore)) === ore))
})
