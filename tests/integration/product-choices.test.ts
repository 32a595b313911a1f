import { expect, test } from 'vitest'
import { productSchema } from '@/app/admin/products/schema'
import { parseCart, serializeCart } from '@/lib/cart/stored-cart'
import { shortageText, whyNotAdd } from '@/lib/cart/lines'
import { shownPrice, shownSize } from '@/lib/catalog/buyable'
import { findEditable } from '@/lib/catalog/product-list'
import { publishedProduct } from '@/lib/catalog/product-page'
import { duplicateProduct, saveProduct } from '@/lib/catalog/save-product'
import { offersFor } from '@/lib/checkout/offers'
import { addPicture } from '@/lib/plumbing/media/pictures'
import { reviewsOf } from '@/lib/reviews/product-reviews'
import { productData } from '@/lib/seo/product-data'
import { productFeed } from '@/lib/seo/product-feed'
import { openProductForm } from '../support/forms'
import { aPng } from '../support/pictures'
import { aPaidOrder, aSize } from '../support/shop'

async function aProductOf(variantKind) {
  const jar = await aSize({ name: 'Balsam' })
  const opened = await openProductForm(jar)
  const variants = [
    ['Ljus', 100_00, 0],
    ['Mellan', 140_00, 2],
    ['Mörk', 120_00, 2],
  ].map(([size, listPriceOre, stock]) => ({ ...opened.variants[0], id: null, size, listPriceOre, stock }))
  await saveProduct({ ...opened, variantKind, variants })
  return publishedProduct(jar.productId)
}

test('eight pictures keep the order that she gives them, also in a copy, and a ninth is refused', async () => {
  const jar = await aSize()
  const keys = await Promise.all(Array.from({ length: 8 }, async () => addPicture(await aPng())))
  for (const pictures of [keys, keys.toReversed()]) {
    await saveProduct({ ...(await openProductForm(jar)), pictures })
    expect((await publishedProduct(jar.productId)).pictures).toEqual(pictures)
  }
  const copy = await findEditable(await duplicateProduct(jar.productId))
  expect(copy.pictures.map(({ key }) => key)).toEqual(keys.toReversed())
  expect(productSchema.safeParse({ pictures: [...keys, keys[0]] }).error.message).toContain('högst 8 bilder')
})

test('a size is preselected, but a shade or a scent only when it is the only one', async () => {
  expect(shownSize(await aProductOf('size')).size).toBe('Mellan')
  for (const kind of ['shade', 'scent']) {
    const product = await aProductOf(kind)
    expect(shownSize(product)).toBeUndefined()
    expect(shownSize(product, product.variants[2].id).size).toBe('Mörk')
    expect(shownSize({ ...product, variants: product.variants.slice(1, 2) }).size).toBe('Mellan')
    expect(shownPrice(product)).toMatchObject({ size: { priceOre: 120_00 }, varies: true })
    expect((await findEditable(await duplicateProduct(product.id))).variantKind).toBe(kind)
  }
})

test('the cart calls a scent a scent, also after a reload', async () => {
  const [offer] = await offersFor([(await aProductOf('scent')).variants[1].id])
  const [line] = parseCart(serializeCart([{ ...offer, quantity: 2 }]))
  expect(whyNotAdd([line], line, 1)).toContain('(Doft: Mellan)')
  expect(shortageText(line)).toContain('Balsam, doft: Mellan')
  expect((await aPaidOrder([{ ...offer, quantity: 1 }])).lines[0].size).toBe('Mellan')
})

test('search engines are told that a shade is a colour and no size', async () => {
  const product = await aProductOf('shade')
  const data = productData(product, await reviewsOf(product.id), [])
  expect(data.variesBy).toEqual(['https://schema.org/color'])
  expect(data.hasVariant.map(({ color, size }) => [color, size])[0]).toEqual(['Ljus', undefined])
  const feed = await productFeed()
  expect(feed).toContain('<g:color>Ljus</g:color>')
  expect(feed).not.toContain('<g:size>')
})
