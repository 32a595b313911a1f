import { expect, test } from 'vitest'
import { removeProduct } from '@/lib/catalog/remove-products'
import * as advice from '@/lib/consequences/advice-removals'
import * as catalog from '@/lib/consequences/catalog-removals'
import * as selling from '@/lib/consequences/selling-removals'
import { db } from '@/lib/plumbing/db'
import { aCampaign } from '../support/forms'
import { aCustomer, aPaidOrder, aSize, checkOut } from '../support/shop'

const named = (name) => ({ name, slug: name.toLowerCase() })

/** Record 1 of every kind, with everything that can point at it. */
async function anEntangledShop() {
  await db().category.create({ data: { ...named('Ansikte'), children: { create: named('Serum') } } })
  await db().brand.create({ data: { ...named('Myrvide') } })
  const jar = await aSize({ name: 'Olja', categoryId: 2, properties: { create: named('Vegansk') } })
  const { productId, variantId } = jar
  const other = await aSize({ name: 'Tvål' })
  const order = await aPaidOrder([jar])
  await checkOut(await aCustomer(), [jar])
  await db().stockAlert.create({ data: { variantId, email: 'kim@example.com' } })
  await db().productReview.create({ data: { productId, rating: 5, text: 'Fin', origin: 'buyer' } })
  const steps = [jar, other].map(({ productId, variantId }) => ({ productId, variantId, time: 'morning', note: '' }))
  await db().routine.create({ data: { title: 'Vinter', note: '', token: 'abc', steps: { create: steps } } })
  await db().discountCode.create({ data: { code: 'JUL', kind: 'percent', value: 10 } })
  const limited = { kind: 'percent', value: 10, limited: true }
  await db().discountCode.create({ data: { ...limited, code: 'SERUM', categoryId: 2 } })
  await db().discountCode.create({ data: { ...limited, code: 'MÄRKE', brandId: 1 } })
  await db().order.update({ where: { id: order.id }, data: { routineId: 1, codeId: 1 } })
  await db().treatment.create({
    data: {
      ...named('Peeling'),
      description: '',
      priceOre: 0,
      minutes: 30,
      position: 1,
      category: { create: { name: 'Syror', position: 1 } },
      aftercare: { create: { advice: '', products: { connect: { id: productId } } } },
    },
  })
  await aCampaign({ name: 'Båda', percent: 10, productIds: [productId, other.productId] })
  await aCampaign({ name: 'Ansiktsveckor', percent: 20, categoryId: 1 })
  await aCampaign({ name: 'Märkesveckor', percent: 20, brandId: 1 })
  return jar
}

const DIALOGS = {
  Product: catalog.ofRemovingProduct,
  Variant: catalog.ofRemovingSize,
  Category: catalog.ofRemovingCategory,
  Brand: catalog.ofRemovingBrand,
  Property: catalog.ofRemovingProperty,
  Campaign: selling.ofRemovingCampaign,
  DiscountCode: selling.ofRemovingCode,
  Treatment: advice.ofRemovingTreatment,
  TreatmentCategory: advice.ofRemovingTreatmentCategory,
  Routine: advice.ofRemovingRoutine,
}

/** What she can delete with a dialog that lists nothing. */
const PLAIN = ['Aftercare', 'GlossaryEntry', 'ProductReview', 'PageReview', 'Happening', 'ContactMessage', 'Subscriber']

/** A part of the thing itself, which needs no mention. */
const ITS_OWN = null

/** What a dialog must say for each foreign key that its delete reaches. */
const MENTIONS = {
  'Category.parentId': /Underkategorier.*Serum/,
  'Product.categoryId': /Produkter som också tas bort: Olja/,
  'Campaign.categoryId': /utan produkter: Ansiktsveckor/,
  'Campaign.brandId': /utan produkter: Märkesveckor/,
  'DiscountCode.categoryId': /slutar gälla: SERUM/,
  'DiscountCode.brandId': /slutar gälla: MÄRKE/,
  'Product.brandId': ITS_OWN, // A brand in use is refused.
  'Variant.productId': ITS_OWN,
  'ProductPicture.productId': ITS_OWN,
  'ProductAlias.productId': ITS_OWN,
  'PictureImport.productId': ITS_OWN,
  'PriceChange.variantId': ITS_OWN,
  'OrderLine.variantId': ITS_OWN, // The size is archived, and the order stays as it is.
  'StockMovement.variantId': /Lager.*Olja, 50 ml \(4 st\)/,
  'Hold.variantId': /kassa.*Olja, 50 ml \(1 st\)/,
  'StockAlert.variantId': /bevakningar.*Olja, 50 ml \(1 st\)/,
  'ProductReview.productId': /Olja \(1 omdöme, varav 1 från köpare\)/,
  'RoutineStep.productId': /Rutiner.*Vinter \(1 av 2\)/,
  'RoutineStep.variantId': /Rutiner.*Vinter/,
  '_AftercareToProduct.B': /Eftervård.*Peeling/,
  '_CampaignToProduct.B': /Kampanjer som fortsätter.*Båda/,
  '_CampaignToProduct.A': /ordinarie pris igen: Tvål/,
  '_ProductToProperty.A': ITS_OWN,
  '_ProductToProperty.B': /förlorar egenskapen: Olja/,
  'Order.codeId': /behåller sin rabatt.*1 st/,
  'Order.routineId': /Ordrar.*1001/,
  'RoutineStep.routineId': ITS_OWN,
  'Mail.subscriberId': ITS_OWN,
  'Treatment.categoryId': /Behandlingar.*Peeling/,
  'Aftercare.treatmentId': /Eftervårdsråd.*Peeling/,
  'PauseRule.aftercareId': ITS_OWN,
  '_AftercareToProduct.A': ITS_OWN,
}

const foreignKeys = () => db().$queryRaw`
  SELECT child.relname::text AS child, parent.relname::text AS parent, confdeltype = 'c' AS cascades,
    child.relname || '.' || attname AS name
  FROM pg_constraint JOIN pg_class child ON child.oid = conrelid JOIN pg_class parent ON parent.oid = confrelid
    JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
  WHERE contype = 'f'`

function keysReachedFrom(table, keys) {
  const deleted = new Set([table])
  const reached = []
  for (const parent of deleted) {
    for (const key of keys.filter((each) => each.parent === parent)) {
      reached.push(key.name)
      // A category's products are deleted by our own code.
      if (key.cascades || key.name === 'Product.categoryId') deleted.add(key.child)
    }
  }
  return reached
}

const asText = (consequences) =>
  Object.entries(consequences)
    .filter(([, names]) => names.length > 0)
    .map(([heading, names]) => `${heading}: ${names.join('; ')}`)
    .join('\n')

test('a delete dialog mentions everything that the foreign keys take along or change', async () => {
  await anEntangledShop()
  const keys = await foreignKeys()
  for (const table of [...Object.keys(DIALOGS), ...PLAIN]) {
    const said = asText((await DIALOGS[table]?.(1)) ?? {})
    for (const key of keysReachedFrom(table, keys)) {
      expect.soft(Object.keys(MENTIONS), `Deleting a ${table} reaches ${key}`).toContain(key)
      if (MENTIONS[key]) expect.soft(said, `${table}, ${key}`).toMatch(MENTIONS[key])
    }
  }
})

test('a product that is kept for its orders loses what the dialog named, like one that is deleted', async () => {
  await removeProduct((await anEntangledShop()).productId)
  const _count = { select: { reviews: true, routineSteps: true, aftercare: true, campaigns: true } }
  expect(await db().product.findUnique({ where: { id: 1 }, select: { status: true, _count } })).toEqual({
    status: 'archived',
    _count: { reviews: 0, routineSteps: 0, aftercare: 0, campaigns: 0 },
  })
  expect(await db().stockAlert.count()).toBe(0)
})

test('deleting the deeper of two campaigns says that the sale label goes', async () => {
  await anEntangledShop()
  expect(asText(await selling.ofRemovingCampaign(2))).toMatch(/^[^\n]*utan reamärkning: Olja$/)
})

test('deleting a glossary entry names the products that are read differently', async () => {
  await aSize({ name: 'Olja', ingredientSlugs: ['glycerin', 'egen-olja'] })
  expect(asText(await advice.ofRemovingGlossaryEntry('egen-olja'))).toMatch(/kan bli okänd: Olja/)
  expect(asText(await advice.ofRemovingGlossaryEntry('glycerin'))).toMatch(/ursprungliga.*: Olja/)
})
