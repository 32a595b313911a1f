import { coloursOf } from '@/lib/look/colours'
import type { Colours } from '@/lib/look/palettes'
import { siteUrl } from '@/lib/plumbing/env'
import { escapeMarkup, joinPresent } from '@/lib/plumbing/text'
import { salonAddress, sellerLine } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'

type Row = { label: string; value: string; strong?: boolean }

/** A mail is a list of these. They hold plain text, which is escaped here and nowhere else. */
export type Block =
  | { text: string; title?: string; small?: boolean }
  | { rows: Row[] }
  | { code: string }
  | { button: string; path: string }
  /** To another site. The address must be http or https. */
  | { button: string; url: string }
  | { link: string; path: string }

export type MailBody = { heading: string; blocks: Block[] }

export const SERIF = 'font-family:Georgia,serif;font-weight:400'
const CAPITALS = 'font-size:12px;letter-spacing:.12em;text-transform:uppercase'

export const lines = (text: string) => escapeMarkup(text).replaceAll('\n', '<br>')

const targetOf = (block: { path: string } | { url: string }) => ('url' in block ? block.url : siteUrl(block.path))

function rowHtml({ label, value, strong }: Row): string {
  const cell = `padding:5px 0;vertical-align:top;font-weight:${strong ? 700 : 400}`
  return `<tr><td style="${cell}">${lines(label)}</td>
    <td align="right" style="${cell};padding-left:16px;white-space:nowrap">${lines(value)}</td></tr>`
}

function blockHtml(block: Block, { sand, paper, ink, muted, line, accent }: Colours): string {
  if ('rows' in block) {
    return `<table role="presentation" width="100%" style="margin:0 0 16px;padding-top:12px;border-top:1px solid ${line}">
      ${block.rows.map(rowHtml).join('')}</table>`
  }
  if ('code' in block) {
    return `<p style="margin:0 0 20px;padding:16px 0;background:${sand};font-size:32px;letter-spacing:.2em;
      text-align:center">${lines(block.code)}</p>`
  }
  if ('button' in block) {
    return `<p style="margin:28px 0"><a href="${escapeMarkup(targetOf(block))}" style="display:inline-block;
      padding:14px 28px;background:${accent};color:${paper};text-decoration:none;${CAPITALS}">${lines(block.button)}</a></p>`
  }
  if ('link' in block) {
    return `<p style="margin:0 0 16px;font-size:13px"><a href="${escapeMarkup(siteUrl(block.path))}"
      style="color:${ink}">${lines(block.link)}</a></p>`
  }
  const title = block.title ? `<h2 style="margin:24px 0 4px;color:${muted};${CAPITALS}">${lines(block.title)}</h2>` : ''
  return `${title}<p style="margin:0 0 16px;${block.small ? `font-size:13px;color:${muted}` : ''}">${lines(block.text)}</p>`
}

function blockText(block: Block): string {
  if ('rows' in block) return block.rows.map(({ label, value }) => `${label}: ${value}`).join('\n')
  if ('code' in block) return block.code
  if ('button' in block) return `${block.button}: ${targetOf(block)}`
  if ('link' in block) return `${block.link}: ${siteUrl(block.path)}`
  return joinPresent([block.title?.toUpperCase(), block.text], '\n')
}

export type Rendered = { html: string; text: string }

/** Puts a finished body between the salon's name and the sender's details. `closing` goes last of all. */
export function frameMail(heading: string, body: Rendered, settings: Settings, closing?: Rendered): Rendered {
  const { sand, paper, ink, muted, line } = coloursOf(settings.look)
  const { email, phone } = settings.contact
  const footer = joinPresent([sellerLine(settings), salonAddress(settings), joinPresent([email, phone], ' · ')], '\n')
  return {
    text: joinPresent([heading, body.text, `-- \n${footer}`, closing?.text], '\n\n'),
    html: `<!doctype html>
<html lang="sv"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeMarkup(heading)}</title></head>
<body style="margin:0;padding:32px 12px;background:${sand};color:${ink};font:15px/1.6 Helvetica,Arial,sans-serif">
<table role="presentation" align="center" width="100%" style="max-width:560px;margin:0 auto;table-layout:fixed;overflow-wrap:break-word">
<tr><td align="center" style="padding-bottom:24px;font-size:26px;${SERIF}">${lines(settings.company.name)}</td></tr>
<tr><td style="padding:36px 28px 20px;background:${paper};border:1px solid ${line}">
<h1 style="margin:0 0 20px;font-size:28px;line-height:1.2;${SERIF}">${lines(heading)}</h1>
${body.html}</td></tr>
<tr><td align="center" style="padding-top:24px;font-size:12px;color:${muted}">${lines(footer)}${closing?.html ?? ''}</td></tr>
</table></body></html>`,
  }
}

export function renderMail({ heading, blocks }: MailBody, settings: Settings): Rendered {
  const colours = coloursOf(settings.look)
  const html = blocks.map((block) => blockHtml(block, colours)).join('\n')
  return frameMail(heading, { html, text: blocks.map(blockText).join('\n\n') }, settings)
}
