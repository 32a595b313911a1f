import sharp from 'sharp'
import { addConfirmed, CONSENT_TEXT } from '@/lib/contact/newsletter'
import type { Block } from '@/lib/content/model'
import { sendLetter, sendTest } from '@/lib/letters/dispatch'
import { saveLetter } from '@/lib/letters/edit-letters'
import { sendLetters } from '@/lib/letters/sending'
import { savePage } from '@/lib/pages/edit-pages'
import { db } from '@/lib/plumbing/db'
import { mediaStore } from '@/lib/plumbing/media/store'
import { addPicture } from '@/lib/plumbing/media/pictures'
import { FIRST_MENU, type MenuItem } from '@/lib/settings/menu'
import { readSettings, writeSettings } from '@/lib/settings/store'
import { article, letter, questions } from './content/writing'

const NEW = { id: null, version: 0, submission: '', overwrite: false }
const BANNER = { width: 1200, height: 900 }

async function readParts() {
  const [products, treatments] = [await db().product.findMany(), await db().treatment.findMany()]
  const hero = await mediaStore().read((await readSettings(db())).home.picture ?? '')
  const key = await addPicture(
    await sharp(hero ?? undefined)
      .resize(BANNER)
      .toBuffer(),
  )
  const card =
    (type: 'productCard' | 'treatmentCard', among: { id: number; name: string }[]) =>
    (name: string): Block => {
      const found = among.find((each) => each.name === name)
      if (!found) throw new Error(`The demo has no ${name}`)
      return { type, attrs: { id: found.id } }
    }
  const picture: Block = {
    type: 'picture',
    attrs: { key, alt: 'Flaskor och burkar i ljuset från ett fönster', ...BANNER },
  }
  return { picture, product: card('productCard', products), treatment: card('treatmentCard', treatments) }
}

async function seedPage(title: string, label: string, content: Block[]): Promise<MenuItem> {
  await savePage({
    ...NEW,
    title,
    slug: '',
    content: { type: 'doc', content },
    searchTitle: '',
    description: '',
    published: true,
  })
  const { id } = await db().page.findFirstOrThrow({ where: { title } })
  return { kind: 'page', pageId: id, label, footerOnly: content !== questions }
}

async function seedLetter(content: Block[]): Promise<void> {
  const consent = { consentText: CONSENT_TEXT, consentedAt: new Date(), confirmedAt: new Date(), source: '' }
  await addConfirmed(
    db(),
    [1, 2, 3].map((number) => ({ email: `prenumerant${number}@example.com`, ...consent })),
  )
  const id =
    (await saveLetter({
      ...NEW,
      subject: 'Nya kvällstider och en påfylld hylla',
      content: { type: 'doc', content },
    })) ?? 0
  await sendTest(id, 'admin@example.com')
  await sendLetter(id, null)
  await sendLetters(undefined, 0)
}

export async function seedWriting(): Promise<void> {
  const parts = await readParts()
  const pages = [
    await seedPage('Frågor och svar', 'Frågor', questions),
    await seedPage('Hud i torr luft', 'Råd för torr hud', article(parts)),
  ]
  await writeSettings(db(), 'menu', { items: [...FIRST_MENU, ...pages] })
  await seedLetter(letter(parts))
}
