import { oneClickPath, unsubscribePath } from '@/lib/contact/newsletter'
import { currentContent } from '@/lib/content/current'
import { storedContent } from '@/lib/content/schema'
import { coloursOf } from '@/lib/look/colours'
import { frameMail, lines } from '@/lib/mail/render'
import { dayName } from '@/lib/plumbing/days'
import { siteUrl } from '@/lib/plumbing/env'
import { escapeMarkup, joinPresent } from '@/lib/plumbing/text'
import { today } from '@/lib/plumbing/time'
import { getSettings } from '@/lib/settings/store'
import { bodyHtml } from './body-html'
import { bodyText } from './body-text'

const LEAVE = 'Avsluta prenumerationen'
const NO_TOKEN = 'prov'

/** One subscriber's copy, with the prices of this moment. Without a `token` it is the owner's test. */
export async function renderLetter(letter: { subject: string; content: unknown }, token = NO_TOKEN) {
  const settings = await getSettings()
  const colours = coloursOf(settings.look)
  const content = await currentContent(storedContent(letter.content))
  const hasPrices = content.blocks.some(({ type }) => type === 'product' || type === 'treatment')
  const notes = joinPresent(
    [
      hasPrices && `Priserna gällde den ${dayName(today(), { dateStyle: 'long' })}.`,
      'Du får brevet för att du prenumererar hos oss.',
      token === NO_TOKEN && 'Det här är ett prov, så länken nedan gör ingenting.',
    ],
    '\n',
  )
  const leave = siteUrl(unsubscribePath(token))
  const closing = {
    html: `<p>${lines(notes)}</p><a href="${escapeMarkup(leave)}" style="display:inline-block;padding:12px;color:${colours.ink}">${LEAVE}</a>`,
    text: `${notes}\n${LEAVE}: ${leave}`,
  }
  return {
    ...frameMail(letter.subject, { html: bodyHtml(content, colours), text: bodyText(content) }, settings, closing),
    subject: letter.subject,
    replyTo: settings.contact.email,
    headers: {
      'List-Unsubscribe': `<${siteUrl(oneClickPath(token))}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  }
}
