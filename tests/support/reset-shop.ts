import { db } from '@/lib/plumbing/db'
import { writeSettings } from '@/lib/settings/store'
import { tellSandbox } from '@/sandbox/client'
import { emptyAllTables } from '@/scripts/support/empty-tables'

export async function resetShop() {
  await emptyAllTables()
  await tellSandbox('reset')
  await tellSandbox('behave', { webhooks: 'withhold' })
  await writeSettings(db(), 'company', { name: 'Provsalongen', legalName: 'Prov AB', orgNumber: '555555-5555' })
  await writeSettings(db(), 'areas', { routines: true, aftercare: true, glossary: true, avoid: true })
  await writeSettings(db(), 'contact', {
    street: 'Provgatan 1',
    postalCode: '753 20',
    city: 'Uppsala',
    phone: '070-174 06 05',
    email: 'salongen@example.com',
  })
}
