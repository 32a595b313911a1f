// A letter's HTML. Its pictures and links are the same for everyone, so nothing tells who has read it.
import { productPath } from '@/lib/catalog/paths'
import type { CurrentBlock, CurrentContent } from '@/lib/content/current'
import { hasMark, linkOf, type Inline, type Passage } from '@/lib/content/model'
import type { Colours } from '@/lib/look/palettes'
import { lines, SERIF } from '@/lib/mail/render'
import { siteUrl } from '@/lib/plumbing/env'
import { pictureUrl, scaledUrl, wholePictureUrl } from '@/lib/plumbing/media/address'
import { escapeMarkup } from '@/lib/plumbing/text'
import { treatmentPath } from '@/lib/salon/paths'
import { timeAndPrice } from '@/lib/salon/prices'
import { absolute, productLines } from './body-text'

const BODY_WIDTH = 502

const pictureSource = (url: string, width: number) => escapeMarkup(siteUrl(scaledUrl(url, width)))

type Card = {
  path: string
  picture: string | null | undefined
  above: string
  name: string
  price: string
  notes: string[]
}

function cardHtml({ path, picture, above, name, price, notes }: Card, { ground, line, muted, ink }: Colours): string {
  const link = `<a href="${escapeMarkup(siteUrl(path))}" style="color:${ink}">`
  const cell = picture
    ? `<td width="72"><img src="${pictureSource(wholePictureUrl(picture), 256)}" alt="" width="72" height="90" style="display:block"></td>`
    : ''
  return `<table role="presentation" width="100%" cellspacing="0" cellpadding="0"
    style="margin:0 0 16px;background:${ground};border:1px solid ${line}"><tr>${cell}<td style="padding:12px;word-break:break-word">
    <div style="color:${muted};font-size:13px">${lines(above)}</div>
    <div style="margin:2px 0 4px;font-size:19px;line-height:1.25;${SERIF}">${link}${lines(name)}</a></div>
    ${lines(price)}<div style="font-size:12px;color:${muted}">${lines(notes.join('\n'))}</div></td></tr></table>`
}

export function bodyHtml({ blocks, leadsSomewhere }: CurrentContent, colours: Colours): string {
  function inlineHtml(inline: Inline): string {
    if (inline.type === 'hardBreak') return '<br>'
    const href = linkOf(inline)
    let html = escapeMarkup(inline.text)
    if (hasMark(inline, 'bold')) html = `<b>${html}</b>`
    if (hasMark(inline, 'italic')) html = `<i>${html}</i>`
    return href && leadsSomewhere(href)
      ? `<a href="${escapeMarkup(absolute(href))}" style="color:${colours.accent}">${html}</a>`
      : html
  }

  function passageHtml(passage: Passage, gap = 16): string {
    if (passage.type === 'paragraph')
      return `<p style="margin:0 0 ${gap}px">${passage.content.map(inlineHtml).join('')}</p>`
    const items = passage.content.map((item) => `<li>${item.content.map((each) => passageHtml(each, 4)).join('')}</li>`)
    const style = `style="margin:0 0 ${gap}px;padding-left:22px"`
    return passage.type === 'bulletList'
      ? `<ul ${style}>${items.join('')}</ul>`
      : `<ol start="${passage.attrs?.start ?? 1}" ${style}>${items.join('')}</ol>`
  }

  const headingHtml = (level: 2 | 3, inlines: Inline[]) =>
    `<h${level} style="margin:28px 0 8px;font-size:${level === 2 ? 22 : 18}px;line-height:1.25;${SERIF}">${inlines.map(inlineHtml).join('')}</h${level}>`

  function blockHtml(block: CurrentBlock): string {
    switch (block.type) {
      case 'heading':
        return headingHtml(block.attrs.level, block.content)
      // Mail programs cannot fold.
      case 'question': {
        const [title, ...answer] = block.content
        return headingHtml(3, title.content) + answer.map((passage) => passageHtml(passage)).join('')
      }
      case 'picture': {
        const { key, alt, width } = block.attrs
        return `<img src="${pictureSource(pictureUrl(key), 1200)}" alt="${escapeMarkup(alt)}" width="${Math.min(width, BODY_WIDTH)}"
          style="display:block;max-width:100%;height:auto;margin:0 auto 20px">`
      }
      case 'product': {
        const { id, name, brand, pictures } = block.product
        return cardHtml(
          { path: productPath(id), picture: pictures[0], above: brand, name, ...productLines(block.product) },
          colours,
        )
      }
      case 'treatment': {
        const { slug, name, category, coverKey } = block.treatment
        const price = timeAndPrice(block.treatment)
        return cardHtml(
          { path: treatmentPath(slug), picture: coverKey, above: category, name, price, notes: [] },
          colours,
        )
      }
      default:
        return passageHtml(block)
    }
  }
  return blocks.map(blockHtml).join('\n')
}
