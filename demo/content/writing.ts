import type { Block, Inline, Passage } from '@/lib/content/model'

const text = (words: string): Inline => ({ type: 'text', text: words })
const link = (words: string, href: string): Inline => ({
  type: 'text',
  text: words,
  marks: [{ type: 'link', attrs: { href } }],
})

const paragraph = (...parts: (string | Inline)[]): Passage => ({
  type: 'paragraph',
  content: parts.map((part) => (typeof part === 'string' ? text(part) : part)),
})

const heading = (words: string): Block => ({ type: 'heading', attrs: { level: 2 }, content: [text(words)] })

const list = (type: 'bulletList' | 'orderedList', items: string[]): Passage => ({
  type,
  content: items.map((item) => ({ type: 'listItem', content: [paragraph(item)] })),
})

const question = (words: string, ...answer: Passage[]): Block => ({
  type: 'question',
  content: [{ type: 'questionTitle', content: [text(words)] }, ...answer],
})

export const questions: Block[] = [
  paragraph(
    'Här är det som vi oftast får frågor om. Saknar du något är du välkommen att ',
    link('höra av dig', '/om-mig#kontakt'),
    '.',
  ),
  heading('Före besöket'),
  question(
    'Hur avbokar jag min tid?',
    paragraph(
      'Avboka med länken i din bekräftelse senast 24 timmar före. Vid senare avbokning betalar du halva priset.',
    ),
  ),
  question(
    'Behöver jag förbereda något?',
    paragraph('Kom gärna fem minuter tidigare. Det hjälper också om du:'),
    list('bulletList', ['tar ett foto av produkterna du använder', 'tar ur linserna före en fransbehandling']),
  ),
  question(
    'Vilken behandling ska jag börja med?',
    paragraph('Är du osäker börjar vi med en ', link('hudanalys', '/behandlingar/hudanalys-och-radgivning'), '.'),
  ),
  heading('Butiken'),
  question(
    'Kan jag hämta min beställning i salongen?',
    paragraph('Ja, välj det i kassan. Du får ett mejl när den står och väntar på dig.'),
  ),
  question(
    'Får jag ångra ett köp?',
    paragraph('Ja. Hur det går till står i ', link('köpvillkoren', '/kopvillkor'), '.'),
  ),
]

type Parts = { picture: Block; product: (name: string) => Block; treatment: (name: string) => Block }

export const article = ({ picture, product, treatment }: Parts): Block[] => [
  paragraph(
    'När elementen slås på blir luften torr, och många märker det först på kinderna. Du behöver sällan byta ut hela hyllan. Oftast räcker det att göra lite mindre, och lite mjukare.',
  ),
  picture,
  heading('Tre små ändringar'),
  list('orderedList', [
    'Tvätta med ljummet vatten, och bara på kvällen.',
    'Lägg serumet medan huden är fuktig.',
    'Avsluta med en fetare kräm, eller några droppar olja.',
  ]),
  heading('Det här använder jag själv'),
  paragraph('Serumet går under allt annat. Oljan tar jag till de kvällar då det stramar.'),
  product('Dagg fuktserum'),
  product('Hjortron ansiktsolja'),
  paragraph('Vill du ha hjälp på traven är du välkommen på en stund under filten.'),
  treatment('Fuktkur'),
]

export const letter = ({ picture, product, treatment }: Parts): Block[] => [
  picture,
  paragraph(
    'Hej! Nu finns nya kvällstider på torsdagar, och hyllan är påfylld med det som huden brukar vilja ha när det är kallt.',
  ),
  heading('På hyllan just nu'),
  product('Fikon kroppslotion'),
  treatment('Fuktkur'),
  paragraph(
    'Jag har också skrivit ner ',
    link('mina råd för torr luft', '/sida/hud-i-torr-luft'),
    '. Varma hälsningar, Elin',
  ),
]
