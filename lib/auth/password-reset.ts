import { queueMail } from '@/lib/mail/outbox'
import { db, transaction } from '@/lib/plumbing/db'
import { forgetTries, throttle } from '@/lib/plumbing/forms/throttle'
import { Refusal } from '@/lib/plumbing/refusal'
import { formatLongDateTime, fromNow, HOUR } from '@/lib/plumbing/time'
import { digest, newToken } from '@/lib/plumbing/tokens'
import { markAddressProved, replacePassword } from './accounts'
import { resetTopic } from './mailed-links'
import { hashPassword } from './passwords'

export const LINK_EXPIRED = 'Länken har gått ut eller är redan använd.'
const ASKED_TOO_OFTEN =
  'Vi har redan fått flera önskemål om en länk till den adressen, så vi mejlar ingen ny. Titta i skräpposten.'

const liveReset = (token: string) => ({ tokenHash: digest(token), expiresAt: { gt: new Date() } })

/** Ends the same way whether or not there is such an account. */
export async function requestPasswordReset(email: string): Promise<void> {
  await throttle('mailToAddress', `reset ${email}`, ASKED_TOO_OFTEN)
  await transaction(async (tx) => {
    // Two at once would each miss the other's mail, which theirs is to replace.
    await tx.$executeRaw`SELECT FROM "User" WHERE email = ${email} FOR NO KEY UPDATE`
    const user = await tx.user.findUnique({ where: { email } })
    if (!user) return
    const token = newToken()
    const expiresAt = fromNow(HOUR)
    await tx.passwordReset.create({ data: { tokenHash: digest(token), userId: user.id, expiresAt } })
    await queueMail(tx, 'account', {
      to: email,
      topic: resetTopic(user.id),
      expiresAt,
      subject: 'Välj ett nytt lösenord',
      heading: 'Välj ett nytt lösenord',
      blocks: [
        { text: `Länken gäller till ${formatLongDateTime(expiresAt)} och kan användas en gång.` },
        { button: 'Välj nytt lösenord', path: `/reset-password/${token}` },
        { text: 'Var det inte du som bad om den? Då loggar du in som förut.', small: true },
      ],
    })
  })
}

export const resetLinkWorks = async (token: string): Promise<boolean> =>
  (await db().passwordReset.count({ where: liveReset(token) })) > 0

/** Gives the id of the user whose link it was. */
export async function resetPassword(token: string, password: string): Promise<number> {
  // Before the hashing, so that a guess costs us little.
  if (!(await resetLinkWorks(token))) throw new Refusal(LINK_EXPIRED)
  const passwordHash = await hashPassword(password)
  const user = await transaction(async (tx) => {
    const reset = await tx.passwordReset.findFirst({ where: liveReset(token), include: { user: true } })
    // The user is locked before her links, as in every other change to an account.
    await tx.$executeRaw`SELECT FROM "User" WHERE id = ${reset?.userId ?? null} FOR NO KEY UPDATE`
    // Deleting is what uses the link up: of two requests at once, only one gets the row.
    const { count } = await tx.passwordReset.deleteMany({ where: liveReset(token) })
    if (!reset || count === 0) throw new Refusal(LINK_EXPIRED)
    await replacePassword(tx, reset.userId, passwordHash)
    await markAddressProved(tx, reset.userId)
    return reset.user
  })
  await forgetTries('passwordGuess', user.email)
  return user.id
}
