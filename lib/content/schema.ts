import { z } from 'zod'
import { siteUrl } from '@/lib/plumbing/env'
import { id } from '@/lib/plumbing/forms/fields'
import { isPictureKey } from '@/lib/plumbing/media/address'
import { MAX_SIDE } from '@/lib/plumbing/media/limits'
import { storable } from '@/lib/plumbing/text'
import { parseLink } from './links'
import {
  DEEPEST_LIST,
  isCard,
  LONGEST_ALT,
  picturesIn,
  plainText,
  type Content,
  type Limits,
  type Passage,
  type Text,
} from './model'

const MOST_BYTES = 400_000
const UNREADABLE = `Texten går inte att spara. En lista kan ha högst ${DEEPEST_LIST} nivåer. Ångra annars det senaste du klistrade in.`

const node = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

const href = z.string().transform((typed) => parseLink(typed, new URL(siteUrl('/')).origin))

/** A link that we cannot follow leaves its text behind. */
const marks = z
  .array(
    z.discriminatedUnion('type', [node('bold', {}), node('italic', {}), node('link', { attrs: z.object({ href }) })]),
  )
  .max(3)
  .transform((all) =>
    all.flatMap((mark): NonNullable<Text['marks']> => {
      if (mark.type !== 'link') return [mark]
      return mark.attrs.href ? [{ type: 'link', attrs: { href: mark.attrs.href } }] : []
    }),
  )

const inlines = z
  .array(
    z.discriminatedUnion('type', [
      node('text', { text: z.string().transform(storable), marks: marks.optional() }),
      node('hardBreak', {}),
    ]),
  )
  .default([])
  .transform((all) => all.filter((inline) => inline.type !== 'text' || inline.text !== ''))

const paragraph = node('paragraph', { content: inlines })

function passages(depthLeft: number): z.ZodType<Passage> {
  if (depthLeft === 0) return paragraph
  const content = z.array(node('listItem', { content: z.array(passages(depthLeft - 1)).min(1) })).min(1)
  const attrs = z.object({ start: z.int().min(0).max(9999).catch(1) }).optional()
  return z.union([paragraph, node('bulletList', { content }), node('orderedList', { attrs, content })])
}

const passage = passages(DEEPEST_LIST)
const side = z.int().min(1).max(MAX_SIDE)
const alt = z
  .string()
  .max(LONGEST_ALT)
  .transform((text) => storable(text).trim())

const block = z.union([
  passage,
  node('heading', { attrs: z.object({ level: z.literal([2, 3]) }), content: inlines }),
  node('question', { content: z.tuple([node('questionTitle', { content: inlines })], passage) }),
  node('picture', { attrs: z.object({ key: z.string().refine(isPictureKey), alt, width: side, height: side }) }),
  node('productCard', { attrs: z.object({ id }) }),
  node('treatmentCard', { attrs: z.object({ id }) }),
])

const contentSchema: z.ZodType<Content> = node('doc', { content: z.array(block) })

export const storedContent = (stored: unknown): Content => contentSchema.parse(stored)

function faultIn(content: Content, limits: Limits): string | undefined {
  const { length } = plainText(content).trim()
  const pictures = picturesIn(content)
  const count = pictures.length + content.content.filter(isCard).length
  const figure = (number: number) => number.toLocaleString('sv')
  if (length + count === 0) return 'Skriv något här.'
  if (length > limits.characters)
    return `Texten har ${figure(length)} tecken, och får ha högst ${figure(limits.characters)}.`
  if (count > limits.picturesAndCards)
    return `Du kan ha högst ${limits.picturesAndCards} bilder, produkter och behandlingar.`
  if (pictures.some((picture) => !picture.alt)) return 'Beskriv varje bild med några ord, för den som inte ser den.'
  if (
    content.content.some(
      (each) => each.type === 'question' && !plainText(each.content[0]).trim() && plainText(each).trim(),
    )
  ) {
    return 'Ett svar saknar sin fråga.'
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

/** The editor's field in a form. */
export const contentField = (limits: Limits) =>
  z
    .string(UNREADABLE)
    .max(MOST_BYTES, 'Texten är för lång. Korta den, eller dela upp den.')
    .transform((json, context) => {
      const { data } = contentSchema.safeParse(parseJson(json))
      const fault = data ? faultIn(data, limits) : UNREADABLE
      if (data && !fault) return data
      context.addIssue(fault ?? UNREADABLE)
      return z.NEVER
    })
