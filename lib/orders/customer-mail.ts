import { withdrawalPath } from '@/lib/legal/paths'
import { dropMail, queueMail } from '@/lib/mail/outbox'
import type { Block, MailBody } from '@/lib/mail/render'
import type { Tx } from '@/lib/plumbing/db'
import type { Order } from '@/lib/plumbing/db/types'
import { salonAddress } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'
import { TEST_ORDER_TEXT } from './labels'

/** Mail on this topic says where the order stands, and so is outdated by the next. */
export const statusTopic = ({ id }: Order): string => `order:${id}`

export const dropStatusMail = (tx: Tx, order: Order): Promise<void> => dropMail(tx, { topic: statusTopic(order) })

/** A button to a page behind her login, unless she has erased her account. */
export const accountButton = ({ userId }: Order, button: string, path: string): Block[] =>
  userId ? [{ button, path }] : []

export const withdrawalLink = ({ number }: Order): Block => ({ link: 'Ångra köp', path: withdrawalPath(number) })

export const whereToFetch = (settings: Settings): Block[] => [
  { title: 'Adress', text: salonAddress(settings) },
  { title: 'Öppettider', text: settings.contact.hours },
]

/** Goes to the address that her account has today. The order keeps the one that it was bought with. */
export async function queueCustomerMail(
  tx: Tx,
  order: Order,
  message: MailBody & { subject: string; topic?: string },
): Promise<void> {
  const account = order.userId ? await tx.user.findUnique({ where: { id: order.userId } }) : null
  const to = account?.email ?? order.email
  // The address is gone from an order that is older than the books need.
  if (!to) return
  const blocks = order.isTest ? [{ text: TEST_ORDER_TEXT }, ...message.blocks] : message.blocks
  await queueMail(tx, 'order', { ...message, blocks, to, orderId: order.id })
}
