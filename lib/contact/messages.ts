import { transaction } from '@/lib/db'
import { queueOwnerMail } from '@/lib/mail/outbox'

export function receiveMessage(data: { name: string; email: string; message: string }): Promise<void> {
  return transaction(async (tx) => {
    await tx.contactMessage.create({ data })
    await queueOwnerMail(tx, 'other', {
      replyTo: data.email,
      subject: `Meddelande från ${data.name}`,
      heading: 'Nytt meddelande',
      blocks: [
        { title: `${data.name}, ${data.email}`, text: data.message },
        { text: 'Svara på det här mejlet, så går svaret till avsändaren.', small: true },
        { button: 'Öppna meddelanden', path: '/admin/messages' },
      ],
    })
  })
}
