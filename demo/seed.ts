import { install } from '@sinonjs/fake-timers'
import { db } from '@/lib/plumbing/db'
import { DAY } from '@/lib/plumbing/time'
import { emptyAllTables } from '@/scripts/support/empty-tables'
import { seedAddresses } from './seed-addresses'
import { seedAdvice } from './seed-advice'
import { seedBooks } from './seed-books'
import { seedCards } from './seed-cards'
import { seedCatalog } from './seed-catalog'
import { seedCustomerFile } from './seed-customer-file'
import { seedCustomers, seedOrders, seedReviews } from './seed-orders'
import { seedSalon } from './seed-salon'
import { seedSearches } from './seed-searches'
import { seedOffers } from './seed-selling'
import { seedSettings } from './seed-settings'
import { seedSalonStock } from './seed-stock'
import { seedWriting } from './seed-writing'

const HISTORY_DAYS = 92

// Present while seeding runs, so that a run that was cut short is done over.
const UNFINISHED = { name: 'seeding' }

/** Only a database that is empty, or holds half a demo and nothing else, is ever seeded. */
export async function needsSeeding(): Promise<boolean> {
  if (await db().counter.count({ where: UNFINISHED })) return true
  return (await db().user.count()) + (await db().product.count()) + (await db().setting.count()) === 0
}

export async function seedDemo(): Promise<void> {
  await emptyAllTables()
  await db().counter.upsert({ where: UNFINISHED, create: { ...UNFINISHED, value: 1 }, update: {} })
  await Promise.all([seedSettings(), seedSalon()])

  // The orders go through the real checkout, with the clock turned back to their day.
  const now = Date.now()
  const clock = install({ toFake: ['Date'], now: now - HISTORY_DAYS * DAY })
  try {
    await seedCatalog()
    await seedOrders(await seedCustomers(), { days: HISTORY_DAYS, now, travelTo: clock.setSystemTime })
    await seedCards({ now, travelTo: clock.setSystemTime })
  } finally {
    clock.uninstall()
  }
  // The status page would take a shop of that age, whose maintenance has never run, for a broken one.
  await db().user.updateMany({ where: { role: 'admin' }, data: { createdAt: new Date() } })
  await seedSalonStock()
  await seedReviews()
  await seedOffers()
  await seedAdvice()
  await seedCustomerFile()
  await seedSearches()
  await seedBooks(HISTORY_DAYS)
  await seedAddresses()
  await db().mail.deleteMany()
  await seedWriting()
  await db().counter.delete({ where: UNFINISHED })
}
