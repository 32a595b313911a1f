import { cardsByIds, type ProductCard } from '@/lib/catalog/cards'
import { PUBLISHED } from '@/lib/catalog/visibility'
import { db, type Tx } from '@/lib/plumbing/db'
import { positiveInteger } from '@/lib/plumbing/http/search-params'
import { isOn } from '@/lib/settings/store'

export const personalRoutinePath = (token: string): string => `/rutin/${token}`
export const publishedRoutinePath = (id: number): string => `/rutiner/${id}`

/** A key is what stands last in a routine's address: its token, or its id once it is published. */
function byKey(key: string) {
  const id = positiveInteger(key)
  return id ? { id, published: true } : { token: key }
}

export const publishedRoutines = () =>
  db().routine.findMany({
    where: { published: true },
    include: {
      steps: {
        where: { product: PUBLISHED },
        orderBy: { id: 'asc' },
        include: { product: { select: { pictures: { orderBy: { position: 'asc' } } } } },
      },
    },
    orderBy: { id: 'asc' },
  })

/** The product in only the size that one of its steps names, if any does. */
function inChosenSize(product: ProductCard, steps: { variantId: number | null }[]): ProductCard {
  const chosen = product.variants.find(({ id }) => steps.some(({ variantId }) => variantId === id))
  return chosen ? { ...product, variants: [chosen] } : product
}

/** The title of a personal routine may be the customer's name, so it is left out. A draft's step has no `product`. */
export async function routineByKey(key: string) {
  if (!(await isOn('routines'))) return null
  const routine = await db().routine.findFirst({ where: byKey(key), include: { steps: { orderBy: { id: 'asc' } } } })
  if (!routine) return null
  const cards = await cardsByIds(routine.steps.map((step) => step.productId))
  const products = cards.map((card) => inChosenSize(card, routine.steps))
  return {
    key,
    title: routine.published ? routine.title : 'Din rutin',
    note: routine.note,
    products,
    steps: routine.steps.map(({ id, time, note, productId }) => ({
      id,
      time,
      note,
      product: products.find((product) => product.id === productId),
    })),
  }
}

export type ShownRoutine = NonNullable<Awaited<ReturnType<typeof routineByKey>>>

/**
 * The routine that an order came from: the one that filled the cart, if any of its products is still in it. Its link
 * may have been revoked, or its page unpublished, since then.
 */
export async function routineBehind(
  tx: Tx,
  key: string | undefined,
  productIds: number[],
): Promise<number | undefined> {
  if (!key) return undefined
  const id = positiveInteger(key)
  const named = id ? { id } : { OR: [{ token: key }, { revokedTokens: { has: key } }] }
  return (await tx.routine.findFirst({ where: { ...named, steps: { some: { productId: { in: productIds } } } } }))?.id
}
