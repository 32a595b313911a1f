import { pictureRows, type Content } from '@/lib/content/model'
import { storedContent } from '@/lib/content/schema'
import { dropMail } from '@/lib/mail/outbox'
import { db, editTransaction, type Tx } from '@/lib/plumbing/db'
import { listPage, type ListQuery } from '@/lib/plumbing/db/listing'
import { GONE, saveRecord, type RecordRef, type Removed } from '@/lib/plumbing/db/save-record'
import type { Letter } from '@/lib/plumbing/db/types'
import { Refusal } from '@/lib/plumbing/refusal'
import { matching } from '@/lib/search/lists'

export const canBeEdited = ({ state }: Pick<Letter, 'state'>): boolean => state === 'draft' || state === 'stopped'

export async function listLetters(query: ListQuery) {
  const where = matching(query.q, ['subject'])
  return listPage(query, await db().letter.count({ where }), (window) =>
    db().letter.findMany({ where, omit: { content: true }, orderBy: { id: 'desc' }, ...window }),
  )
}

export async function findLetter(id: number) {
  const letter = await db().letter.findUnique({ where: { id } })
  return letter && { ...letter, content: storedContent(letter.content) }
}

export async function lockLetter(tx: Tx, id: number): Promise<Letter> {
  const [letter] = await tx.$queryRaw<Letter[]>`SELECT * FROM "Letter" WHERE id = ${id} FOR NO KEY UPDATE`
  if (!letter) throw new Refusal(GONE)
  return letter
}

/** Gives the letter's id, which a second tap on a new letter does not know. */
export async function saveLetter(input: RecordRef & { subject: string; content: Content }): Promise<number | null> {
  let savedId = input.id
  await saveRecord('Letter', input, {
    async create(tx, fields) {
      savedId = (await tx.letter.create({ data: { ...fields, pictures: { create: pictureRows(fields.content) } } })).id
    },
    async update(tx, id, fields) {
      const letter = await lockLetter(tx, id)
      if (letter.state === 'sent') throw new Refusal('Brevet är skickat och går inte att ändra.')
      if (!canBeEdited(letter)) throw new Refusal('Brevet är på väg. Stoppa det först, så kan du ändra det.')
      // Copies that have gone still show the pictures that they had.
      const replaced = letter.state === 'draft' ? {} : undefined
      const pictures = { deleteMany: replaced, createMany: { data: pictureRows(fields.content), skipDuplicates: true } }
      await tx.letter.update({ where: { id }, data: { ...fields, pictures } })
    },
  })
  return savedId
}

export function removeLetter(id: number): Promise<Removed> {
  return editTransaction(async (tx) => {
    if (!(await tx.letter.count({ where: { id } }))) return { count: 0 }
    if ((await lockLetter(tx, id)).state === 'sending')
      throw new Refusal('Brevet håller på att skickas. Stoppa det först.')
    await dropMail(tx, { letterId: id })
    return tx.letter.deleteMany({ where: { id } })
  })
}
