import { Fragment, type ReactNode } from 'react'
import { OutsideLink } from '@/components/ui/outside-link'
import type { CurrentContent } from '@/lib/content/current'
import { hasMark, linkOf, type Inline, type Passage } from '@/lib/content/model'

type Links = Pick<CurrentContent, 'leadsSomewhere'>

export function Inlines({ inlines, leadsSomewhere }: Links & { inlines: Inline[] }) {
  return inlines.map((inline, index) => {
    if (inline.type === 'hardBreak') return <br key={index} />
    const href = linkOf(inline)
    let shown: ReactNode = inline.text
    if (hasMark(inline, 'bold')) shown = <strong>{shown}</strong>
    if (hasMark(inline, 'italic')) shown = <em>{shown}</em>
    if (href && leadsSomewhere(href)) shown = <OutsideLink href={href}>{shown}</OutsideLink>
    return <Fragment key={index}>{shown}</Fragment>
  })
}

export function Passages({ passages, ...links }: Links & { passages: Passage[] }) {
  return passages.map((passage, index) => {
    if (passage.type === 'paragraph') {
      return (
        <p key={index} className="empty:hidden">
          <Inlines inlines={passage.content} {...links} />
        </p>
      )
    }
    const List = passage.type === 'orderedList' ? 'ol' : 'ul'
    return (
      <List key={index} start={passage.attrs?.start}>
        {passage.content.map((item, place) => (
          <li key={place}>
            <Passages passages={item.content} {...links} />
          </li>
        ))}
      </List>
    )
  })
}
