// What a page or a letter is made of. It is the editor's own JSON, less all that we do not show.

type Mark = { type: 'bold' } | { type: 'italic' } | { type: 'link'; attrs: { href: string } }

export type Text = { type: 'text'; text: string; marks?: Mark[] }
export type Inline = Text | { type: 'hardBreak' }

type Paragraph = { type: 'paragraph'; content: Inline[] }

type List = {
  type: 'bulletList' | 'orderedList'
  attrs?: { start: number }
  content: { type: 'listItem'; content: Passage[] }[]
}

/** What can stand in a list and in an answer. */
export type Passage = Paragraph | List

export type Picture = { type: 'picture'; attrs: { key: string; alt: string; width: number; height: number } }

/** `name` is given to the editor, and is never stored. */
export type Card = { type: 'productCard' | 'treatmentCard'; attrs: { id: number; name?: string } }

export type Block =
  | Passage
  | Picture
  | Card
  | { type: 'heading'; attrs: { level: 2 | 3 }; content: Inline[] }
  | { type: 'question'; content: [{ type: 'questionTitle'; content: Inline[] }, ...Passage[]] }

export type Content = { type: 'doc'; content: Block[] }

export type Limits = { characters: number; picturesAndCards: number }

export const PAGE_LIMITS: Limits = { characters: 30_000, picturesAndCards: 40 }
/** Gmail cuts a mail at 102 KB, and with it the link to unsubscribe. */
export const LETTER_LIMITS: Limits = { characters: 10_000, picturesAndCards: 15 }

export const LONGEST_ALT = 200
export const DEEPEST_LIST = 4

export const EMPTY_CONTENT: Content = { type: 'doc', content: [{ type: 'paragraph', content: [] }] }

type Node = { type: string; text?: string; content?: Node[] }

/** The words alone, a line for each paragraph. */
export function plainText({ type, text, content = [] }: Node): string {
  if (type === 'hardBreak') return '\n'
  const isLine = ['paragraph', 'heading', 'questionTitle'].includes(type)
  return (
    text ??
    content
      .map(plainText)
      .filter(Boolean)
      .join(isLine ? '' : '\n')
  )
}

export const isCard = (block: Block): block is Card => block.type === 'productCard' || block.type === 'treatmentCard'

export const picturesIn = ({ content }: Content): Picture['attrs'][] =>
  content.flatMap((block) => (block.type === 'picture' ? block.attrs : []))

/** The rows that keep its pictures from being cleared away. */
export const pictureRows = (content: Content): { key: string }[] =>
  Array.from(new Set(picturesIn(content).map(({ key }) => key)), (key) => ({ key }))

export const linkOf = ({ marks }: Text): string | undefined => marks?.find((mark) => mark.type === 'link')?.attrs.href

export const hasMark = ({ marks = [] }: Text, type: 'bold' | 'italic'): boolean =>
  marks.some((mark) => mark.type === type)
