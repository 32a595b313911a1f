import { db } from '@/lib/db'
import type { HappeningKind } from '@/lib/db/types'
import { startOfDay, today } from '@/lib/time'

/** Upcoming lasts through the end of the day in Stockholm. */
export const upcomingHappenings = (kind: HappeningKind) =>
  db().happening.findMany({ where: { kind, startsAt: { gte: startOfDay(today()) } }, orderBy: { startsAt: 'asc' } })

export const findHappening = (id: number) => db().happening.findUnique({ where: { id } })
