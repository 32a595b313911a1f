import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { checkFile } from './check'

const check = async (file: string | Buffer) => (await checkFile(async () => Buffer.from(file))).summary
const rowsOf = ({ problems }) => problems.map(({ row }) => row)

test('a sheet of products gives its ingredients, barcodes and unread columns', async () => {
  expect(await check('Produkt;Priss;EAN;Beskrivning\nKräm;1;73500001;Len. INCI: Aqua')).toEqual({
    unreadColumns: ['Priss'],
    products: [
      {
        name: 'Kräm',
        brand: null,
        ingredients: 'Aqua',
        variants: [{ size: null, priceOre: null, stock: null, barcode: '73500001' }],
      },
    ],
    problems: [{ row: 1, message: 'Kolumnen ”Priss” är okänd och läses inte in.' }],
  })
})

test('stock that was not counted is pointed out', async () => {
  const { problems } = await check('Handle,Title,Variant Inventory Tracker\na,A,shopify\nb,B,\nc,C,')
  expect(problems).toEqual([{ row: 3, message: expect.stringMatching(/2 storlekar \(rad 3 och 4\).*Slutsåld/) }])
})

test('unknown headings are refused and named', async () => {
  expect(await checkFile(async () => Buffer.from('Hinnasto\nTuote;Hinta\nVoide;12,50\nÖljy;9,90'))).toMatchObject({
    refused: true,
    summary: { unreadColumns: ['Tuote', 'Hinta'], products: [], problems: [{ row: 0 }] },
  })
})

describe('treatments', () => {
  test.each([
    ['60', 60],
    ['45 min', 45],
    ['ca 45 minuter', 45],
    ['1 tim 30 min', 90],
    ['1,5 h', 90],
    ['1:15', 75],
    ['01:15:00', 75],
    ['1,5', undefined],
    ['1 30', undefined],
    ['30-45 min', undefined],
    ['45:00', undefined],
    ['0', undefined],
    ['1441', undefined],
  ])('the time %s is %s minutes', async (cell, minutes) => {
    const file = await check(`Namn;Tid;Pris\nMassage;${cell};500`)
    expect(file.treatments[0]?.minutes).toBe(minutes)
    expect(rowsOf(file)).toEqual(minutes ? [] : [2])
  })

  test('a time that Excel keeps as a time is read', async () => {
    const rows = [
      ['Behandling', 'Tid'],
      ['Massage', { value: 50 / 1440, type: Number, format: 'hh:mm' }],
    ]
    expect((await check(await writeWorkbook(rows).toBuffer())).treatments).toMatchObject([{ minutes: 50 }])
  })

  test('subheadings are categories, a link must be one, and a price can be a from-price', async () => {
    const text =
      'Behandling;Minuter;Pris;Bokningslänk\nÖgon;;;\nFärgning;30;Gratis;www.example.com/a\nLyft;60;700:-;javascript:x\nPaket;90;från 900 kr;'
    const file = await check(iconv.encode(text, 'windows-1252'))
    expect(file.treatments).toEqual([
      { name: 'Färgning', category: 'Ögon', minutes: 30, priceOre: 0, bookingUrl: 'https://www.example.com/a' },
      { name: 'Lyft', category: 'Ögon', minutes: 60, priceOre: 700_00, bookingUrl: null },
      { name: 'Paket', category: 'Ögon', minutes: 90, priceOre: 900_00, priceIsFrom: true, bookingUrl: '' },
    ])
    expect(rowsOf(file)).toEqual([2, 4])
  })

  test.each(['Namn;Pris\nKräm;5', 'Namn;Pris;Lager;Tid\nKräm;5;1;2', 'Produkt;Behandling;Pris\nKräm;Akne;5'])(
    '%j is still products',
    async (text) => {
      expect((await check(text)).products).toMatchObject([{ name: 'Kräm' }])
    },
  )
})

describe('subscribers', () => {
  const [A, B, C] = ['a@example.com', 'b@example.com', 'c@example.com']
  const emailsIn = async (text) => (await check(text)).subscribers?.map(({ email }) => email)

  test.each([
    `${A}\n${B}`,
    `Min lista\r\n\r\n A@Example.com \r\n${B}\r\n${A}`,
    `${A}, ${B}`,
    `Ek, Alva <${A}>; "Bo" <${B}>`,
    `${A}\n${B}\n${C} vill inte`,
    `E-post\n${A}\nmailto:${B}\nc@example`,
    `Namn;E-postadress;Nyhetsbrev\nAlva;${A};Ja\nBo;${B};x\nCia;${C};`,
    `Email,Unsubscribed\n${A},false\n${B},\n${C},true`,
    `Email,Status\n${A},Subscribed\n${B},active\n${C},pending`,
    `First Name,Email,Accepts Email Marketing,Accepts SMS Marketing\nAlva,${A},yes,no\nBo,${B},yes,no\nCia,${C},no,yes\nDan,,yes,no`,
    `Email,Accepts Marketing\n${A},yes\n${C},yes\n${B},yes\n${C},no`,
    `Email Address,OPTIN_TIME,UNSUB_TIME\n${A},2024-01-01,\n${B},2024-01-01,\n${C},2024-01-01,2025-01-01`,
    `Email Address,CONFIRM_TIME,CLEAN_TIME\n${A},2024-01-01,\n${B},2024-01-01,\n${C},2024-01-01,2025-01-01`,
    `Email Address,OPTIN_TIME,CONFIRM_TIME\n${A},2024-01-01,\n${B},,2024-01-01\n${C},,`,
  ])('only those who had agreed are taken from %j', async (text) => {
    expect(await emailsIn(text)).toEqual([A, B])
  })

  test('nobody is listed while an unknown column may hold a no', async () => {
    expect(await check(`E-post;Vill ha nyhetsbrev\n${A};Ja\n${B};Nej`)).toEqual({
      unreadColumns: ['Vill ha nyhetsbrev'],
      products: [],
      problems: [{ row: 0, message: expect.stringContaining('matcha kolumnerna') }],
    })
  })

  test.each([`${A};ja\n${B};\n${C};`, 'Leverantör AB\nE-post;Telefon\nVaru;Hinta\nVoide;5\nÖljy;6'])(
    '%j is not taken for a list of addresses',
    async (text) => {
      expect(await emailsIn(text)).toBeUndefined()
    },
  )

  test.each([
    ['2024-03-05 14:22:01', '2024-03-05T13:22:00.000Z'],
    ['2024-03-05T14:22:01Z', '2024-03-05T14:22:00.000Z'],
    ['2024-03-05 14:22:01 +0200', '2024-03-05T12:22:00.000Z'],
    ['3/25/2024 2:05 PM', '2024-03-25T13:05:00.000Z'],
    ['5.3.2024', '2024-03-04T23:00:00.000Z'],
    ['3/5/2024', null],
    ['2024-02-30', null],
    ['2999-01-01', null],
  ])('the date %s is %s', async (cell, consentedAt) => {
    const file = await check(`Email Address;OPTIN_TIME\n${A};${cell}`)
    expect(file.subscribers).toEqual([{ email: A, consentedAt }])
    expect(rowsOf(file)).toEqual(consentedAt ? [] : [2])
  })
})

test.each([
  ['addresses on one line', Array.from({ length: 20_001 }, (_, i) => `a${i}@example.com`).join(' ')],
  ['treatments', `Behandling;Tid\n${'A;5\n'.repeat(20_001)}`],
])('more than 20 000 %s are refused', { timeout: 30_000 }, async (_, text) => {
  expect((await check(text)).problems).toEqual([{ row: 0, message: expect.stringContaining('20 000') }])
})
