import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reprice, subtract, whyNotAdd } from './lines'
import { parseCart, serializeCart } from './stored-cart'

const offer = {
  variantId: 7,
  productId: 3,
  name: 'Kräm',
  size: '50 ml',
  priceOre: 349_00,
  vatRate: 25,
  available: 3,
  picture: null,
}
const line = { ...offer, quantity: 2 }

test('what is already in the cart counts against the stock', () => {
  expect(whyNotAdd([line], offer, 1)).toBeNull()
  expect(whyNotAdd([line], offer, 2)).toBe('Förlåt, endast 3 enheter finns tillgängliga för Kräm (Storlek: 50 ml)')
})

test('repricing says what changed and what is gone, and leaves a line that was added meanwhile', () => {
  const cart = [line, { ...line, variantId: 8, name: 'Olja' }, { ...line, variantId: 9 }]
  const { lines, notices } = reprice(cart, [7, 8], [{ ...offer, priceOre: 399_00, available: 0 }])
  expect(lines).toMatchObject([{ variantId: 7, priceOre: 399_00, quantity: 2 }, { variantId: 9 }])
  expect(notices).toEqual([
    expect.stringMatching(/från 349.kr till 399.kr/),
    expect.stringContaining('Olja, 50 ml säljs inte'),
  ])
})

test('buying takes only what was bought out of the cart', () => {
  expect(subtract([line], [{ variantId: 7, quantity: 1 }])).toMatchObject([{ quantity: 1 }])
  expect(subtract([line], [{ variantId: 7, quantity: 5 }])).toEqual([])
})

test('the stored format is fixed', () => {
  const stored =
    '[{"id":"3-7","product_id":3,"size_id":7,"product_name":"Kräm","size":"50 ml","price":34900,"quantity":2,"image_url":null,"vat_rate":25,"available":3}]'
  expect(parseCart(stored)).toEqual([line])
  expect(serializeCart([line])).toBe(stored)
})

test('whatever lies in storage opens as a valid cart, and stays the same when saved again', () => {
  const junk = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 200 }))
  const nearLine = fc.record({ size_id: junk, quantity: junk, price: junk, product_name: junk, image_url: junk })
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.json(),
        fc.array(nearLine).map((list) => JSON.stringify(list)),
      ),
      (text) => {
        const cart = parseCart(text)
        expect(cart.every(({ quantity }) => quantity >= 1 && quantity <= 99)).toBe(true)
        expect(new Set(cart.map(({ variantId }) => variantId)).size).toBe(cart.length)
        expect(serializeCart(parseCart(serializeCart(cart)))).toBe(serializeCart(cart))
      },
    ),
  )
})
