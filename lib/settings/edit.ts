import { cache } from 'react'
import { db, transaction, type Tx } from '@/lib/plumbing/db'
import { isFirstSubmission, refuseStaleForm, type FormVersion } from '@/lib/plumbing/db/save-record'
import { Refusal } from '@/lib/plumbing/refusal'
import { salonPosition } from './derived'
import type { Section, Settings } from './schema'
import { readSettings, writeSettings } from './store'

export const sectionVersions = cache(async (): Promise<Partial<Record<string, number>>> =>
  Object.fromEntries((await db().setting.findMany()).map(({ section, version }) => [section, version])),
)

const placeOf = ({ contact }: Settings) => `${contact.street} ${contact.city}`.toLowerCase()

/** The map and the directions follow the position, which must not outlive the address that it was given for. */
async function forgetOldPosition(tx: Tx, before: Settings): Promise<boolean> {
  if (!before.contact.street || !salonPosition(before)) return false
  if (placeOf(before) === placeOf(await readSettings(tx))) return false
  await writeSettings(tx, 'map', { latitude: null, longitude: null })
  return true
}

/** @param input Also holds the section's fields, which the form's schema has checked. */
export function saveSection(input: FormVersion & { section: Section }): Promise<{ positionRemoved: boolean }> {
  const { section, version, submission, overwrite, ...changes } = input
  return transaction(async (tx) => {
    if (!(await isFirstSubmission(tx, input))) return { positionRemoved: false }
    const row = await tx.setting.upsert({
      where: { section },
      create: { section, value: {}, version: 1 },
      update: { version: { increment: 1 } },
    })
    refuseStaleForm(row, input)
    const before = await readSettings(tx)
    await writeSettings(tx, section, changes)
    if (before.contact.phone && !(await readSettings(tx)).contact.phone) {
      throw new Refusal('En webbutik måste visa ett telefonnummer. Byt det gärna, men ta inte bort det.', 'phone')
    }
    return { positionRemoved: await forgetOldPosition(tx, before) }
  })
}
