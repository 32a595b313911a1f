import { failedMail } from '@/lib/mail/failed'
import { db } from '@/lib/plumbing/db'
import type { Prisma } from '@/lib/plumbing/db/generated/client'
import { listPage, type ListQuery } from '@/lib/plumbing/db/listing'
import { positiveInteger } from '@/lib/plumbing/http/search-params'
import { matching } from '@/lib/search/lists'
import { ORDER_PARTS } from './record'

const WITH_MONEY = { checkoutState: { in: ['paid', 'flagged'] } } satisfies Prisma.OrderWhereInput
const LISTED = { ...WITH_MONEY, removedAt: null }

const waitingAs = (status: 'confirmed' | 'ready') =>
  ({
    checkoutState: 'paid',
    removedAt: null,
    OR: [{ status, nothingToSend: false }, { replacementDue: status }],
  }) satisfies Prisma.OrderWhereInput

/** By the name that each has in the address. */
export const ORDER_FILTERS = {
  '': LISTED,
  packa: waitingAs('confirmed'),
  hamtas: waitingAs('ready'),
  // Money that is owed to someone is shown even if the order has been removed.
  betalning: { needsOwner: true },
  klara: { ...LISTED, status: { in: ['shipped', 'collected', 'issued'] } },
  avbrutna: { ...LISTED, status: 'cancelled' },
  borttagna: { ...WITH_MONEY, removedAt: { not: null } },
} satisfies Record<string, Prisma.OrderWhereInput>

const troubledMail = () => ({ where: failedMail(), omit: { html: true, text: true } }) as const

async function inTexts(q: string): Promise<Prisma.OrderWhereInput> {
  // Asked apart, since PostgreSQL takes a subquery for so dear that it stops to compile it.
  const replacements = await db().replacement.findMany({
    where: matching(q, ['recipient', 'trackingNumber']),
    select: { orderId: true },
  })
  const orderIds = replacements.map(({ orderId }) => orderId)
  return { OR: [matching(q, ['customerName', 'recipient', 'email', 'trackingNumber']), { id: { in: orderIds } }] }
}

export async function listOrders(query: ListQuery) {
  const filter = Object.hasOwn(ORDER_FILTERS, query.filter) ? (query.filter as keyof typeof ORDER_FILTERS) : ''
  const number = positiveInteger(query.q.replace(/^((test)?order|#)\s*/i, ''))
  // A number names one order, which is found under 'Alla' although she has removed it.
  const shown = number && filter === '' ? WITH_MONEY : ORDER_FILTERS[filter]
  const byNumber = number && { OR: [{ number }, { trackingNumber: query.q }] }
  const where = query.q ? { AND: [shown, byNumber || (await inTexts(query.q))] } : shown
  return listPage(query, await db().order.count({ where }), (window) =>
    db().order.findMany({
      where,
      include: { ...ORDER_PARTS, mails: troubledMail() },
      orderBy: [{ paidAt: 'desc' }, { id: 'asc' }],
      ...window,
    }),
  )
}

export const findOrder = (id: string) =>
  db().order.findFirst({
    where: { id, ...WITH_MONEY },
    include: { ...ORDER_PARTS, events: { orderBy: { id: 'desc' } }, mails: troubledMail() },
  })

export type OrderFile = NonNullable<Awaited<ReturnType<typeof findOrder>>>
