import { cache } from 'react'
import type { z } from 'zod'
import { coloursOf } from '@/lib/look/colours'
import { db, type Tx } from '@/lib/plumbing/db'
import type { Prisma } from '@/lib/plumbing/db/generated/client'
import { log } from '@/lib/plumbing/log'
import { Refusal } from '@/lib/plumbing/refusal'
import type { Area } from './areas'
import { SECTIONS, storedPicture, type Section, type Settings } from './schema'

/** A stored value that breaks its rule is logged and read as its default, so that the owner can still reach its form. */
function readSection(section: string, schema: z.ZodObject, stored: unknown) {
  const result = schema.safeParse(stored)
  if (result.success) return result.data
  const broken = result.error.issues.map((issue) => String(issue.path[0]))
  log.error('settings.invalid', new Error(`Not valid in ${section}: ${broken.join(', ')}`))
  const sound = Object.entries(Object(stored) as object).filter(([field]) => !broken.includes(field))
  return schema.parse(Object.fromEntries(sound))
}

export async function readSettings(tx: Tx): Promise<Settings> {
  const stored = new Map((await tx.setting.findMany()).map((row) => [row.section, row.value]))
  const sections = Object.entries(SECTIONS).map(([name, schema]) => [
    name,
    readSection(name, schema, stored.get(name) ?? {}),
  ])
  return Object.fromEntries(sections) as Settings
}

/** The settings, read once per render. */
export const getSettings = cache(() => readSettings(db()))

export const isOn = async (area: Area): Promise<boolean> => (await getSettings()).areas[area]

export const getColours = cache(async () => coloursOf((await getSettings()).look))

async function recordPictures(tx: Tx, section: Section, value: Record<string, unknown>): Promise<void> {
  await tx.settingPicture.deleteMany({ where: { section } })
  for (const [field, schema] of Object.entries(SECTIONS[section].shape)) {
    const key = value[field]
    if (schema !== storedPicture || typeof key !== 'string') continue
    if (!(await tx.picture.count({ where: { key } })))
      throw new Refusal('Bilden finns inte kvar. Ladda upp den igen.', field)
    await tx.settingPicture.create({ data: { section, field, key } })
  }
}

export async function writeSettings<Name extends Section>(
  tx: Tx,
  section: Name,
  changes: Partial<Settings[Name]>,
): Promise<void> {
  const value: Prisma.JsonObject = SECTIONS[section].parse({ ...(await readSettings(tx))[section], ...changes })
  await tx.setting.upsert({ where: { section }, create: { section, value }, update: { value } })
  await recordPictures(tx, section, value)
}
