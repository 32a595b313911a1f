import type { Tx } from '@/lib/plumbing/db'
import { readSettings } from '@/lib/settings/store'
import { notLeased } from './meaning'
import { PRIORITIES } from './priorities'
import { renderMail, type MailBody, type Rendered } from './render'

type Kind = Exclude<keyof typeof PRIORITIES, 'letter'>
type Message = (MailBody | Rendered) & {
  subject: string
  replyTo?: string
  /** What the mail is about, such as `reset:12`. It replaces every unsent mail on the same topic, and never arrives before one. */
  topic?: string
  /** When it stops being true. If it is unsent by then, it is dropped. */
  expiresAt?: Date
  /** The order whose page is to show it, if it does not arrive. */
  orderId?: string
}

type About = { topic: string } | { stockAlert: { email: string } } | { subscriberId: number } | { letterId: number }

/** Takes back unsent mail that has lost its meaning. */
export async function dropMail(tx: Tx, about: About): Promise<void> {
  const unsent = { ...about, sentAt: null }
  await tx.mail.deleteMany({ where: { ...unsent, ...notLeased() } })
  // One that is being sent cannot be stopped, but it gets no second try.
  await tx.mail.updateMany({ where: unsent, data: { expiresAt: new Date(0) } })
}

/** Puts a mail in the outbox and gives its id. It is sent only if the transaction commits. */
export async function queueMail(tx: Tx, kind: Kind, message: Message & { to: string }): Promise<string> {
  const settings = await readSettings(tx)
  const { html, text } = 'html' in message ? message : renderMail(message, settings)
  if (message.topic) await dropMail(tx, { topic: message.topic })
  const { id } = await tx.mail.create({
    data: {
      to: message.to,
      replyTo: message.replyTo ?? (settings.contact.email || null),
      subject: message.subject.replace(/\s+/g, ' '),
      priority: PRIORITIES[kind],
      topic: message.topic,
      orderId: message.orderId,
      expiresAt: message.expiresAt,
      html,
      text,
    },
    select: { id: true },
  })
  return id
}

/** To the salon's address, or to the first admin while the salon has none. */
export async function queueOwnerMail(tx: Tx, kind: Kind, message: Message): Promise<void> {
  const to =
    (await readSettings(tx)).contact.email ||
    (await tx.user.findFirst({ where: { role: 'admin' }, orderBy: { id: 'asc' } }))?.email
  if (to) await queueMail(tx, kind, { ...message, to })
}
