import type { TimeOfDay } from '@/lib/db/types'

export const TIMES_OF_DAY: Record<TimeOfDay, string> = { morning: 'Morgon', evening: 'Kväll' }
