import { expect, test } from 'vitest'
import { SHOP_KEYS } from './shop-keys.mjs'
import { WHOLE_SHOP } from './shop-query'

test('every key that the shop reads leads past its cached page', () => {
  expect(SHOP_KEYS.toSorted()).toEqual(Object.keys(WHOLE_SHOP).sort())
})
