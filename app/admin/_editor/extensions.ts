// What the editor can make. It is what lib/content/schema.ts accepts.
import { Node, type Editor, type JSONContent } from '@tiptap/core'
import { ListItem } from '@tiptap/extension-list'
import { ReactNodeViewRenderer } from '@tiptap/react'
import StarterKit from '@tiptap/starter-kit'
import { parseLink } from '@/lib/content/links'
import { CardView, PictureView } from './node-views'

/** A block that is there whole or not at all. Its attributes go with it when she cuts and pastes. */
function solidBlock(name: string, attributes: string[], view: typeof CardView) {
  return Node.create({
    name,
    group: 'large',
    atom: true,
    addAttributes: () => Object.fromEntries(attributes.map((each) => [each, { rendered: false }])),
    parseHTML: () => [
      {
        tag: `div[data-${name}]`,
        getAttrs: (element) => JSON.parse(element.getAttribute(`data-${name}`) ?? '') as object,
      },
    ],
    renderHTML: ({ node }) => ['div', { [`data-${name}`]: JSON.stringify(node.attrs) }],
    addNodeView: () => ReactNodeViewRenderer(view),
  })
}

const isInTitle = (editor: Editor) => editor.state.selection.$from.parent.type.name === 'questionTitle'

const QuestionTitle = Node.create({
  name: 'questionTitle',
  content: 'text*',
  marks: '',
  priority: 200,
  parseHTML: () => [{ tag: 'div[data-question-title]' }, { tag: 'summary' }],
  renderHTML: () => ['div', { 'data-question-title': '' }, 0],
  addKeyboardShortcuts: () => ({
    Enter: ({ editor }) =>
      isInTitle(editor) && editor.commands.setTextSelection(editor.state.selection.$from.after() + 1),
    // From an empty question it removes the fold, and leaves the answer as plain text.
    Backspace: ({ editor }) => {
      const { $from } = editor.state.selection
      if (!isInTitle(editor) || $from.parent.content.size > 0) return false
      const answer = $from.node(1).content.cut($from.parent.nodeSize)
      return editor.commands.insertContentAt({ from: $from.before(1), to: $from.after(1) }, answer)
    },
  }),
})

const Question = Node.create({
  name: 'question',
  group: 'large',
  content: 'questionTitle (paragraph | list)+',
  defining: true,
  parseHTML: () => [{ tag: 'div[data-question]' }, { tag: 'details' }],
  renderHTML: () => ['div', { 'data-question': '' }, 0],
})

export const EXTENSIONS = [
  Node.create({ name: 'doc', topNode: true, content: '(block | large)+' }),
  StarterKit.configure({
    document: false,
    listItem: false,
    blockquote: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    strike: false,
    underline: false,
    heading: { levels: [2, 3] },
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      // Or a missed space, as in "i dag.Se mer", would make a link.
      shouldAutoLink: (typed) => /^(www\.|https?:)/i.test(typed),
      isAllowedUri: (url) => parseLink(url, location.origin) !== null,
    },
  }),
  ListItem.extend({ content: 'paragraph (paragraph | list)*' }),
  Question,
  QuestionTitle,
  solidBlock('picture', ['key', 'alt', 'width', 'height'], PictureView),
  solidBlock('productCard', ['id', 'name'], CardView),
  solidBlock('treatmentCard', ['id', 'name'], CardView),
]

/** Puts a block in the empty line that she is on, or else after what she is in, and leaves her on a line to go on from. */
export function addBlock(editor: Editor, block: JSONContent): void {
  const { $to } = editor.state.selection
  const isEmptyLine = $to.depth === 1 && $to.parent.content.size === 0
  const to = $to.depth === 0 ? $to.pos : $to.after(1)
  const from = isEmptyLine ? $to.before(1) : to
  const chain = editor.chain().focus()
  if (block.type === 'question')
    chain
      .insertContentAt({ from, to }, block)
      .setTextSelection(from + 2)
      .run()
  else chain.insertContentAt({ from, to }, [block, { type: 'paragraph' }]).run()
}
