import { productsWithMistypedBarcode } from '@/lib/catalog/product-list'
import { countPlansWithWarnings } from '@/lib/advice/aftercare/plans'
import { countStuckCheckouts } from '@/lib/checkout/unfinished'
import { lowStock } from '@/lib/inventory/stock-list'
import { failedMail } from '@/lib/mail/failed'
import { ORDER_FILTERS } from '@/lib/orders/order-list'
import { db } from '@/lib/plumbing/db'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { needsPhoneReminder, settingsPath } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'

export type Task = { label: string; href: string; count: number; urgent?: boolean }

/** What is waiting for the owner, the most pressing first. */
export async function todoList(): Promise<Task[]> {
  const settings = await getSettings()
  const orders = (filter: keyof typeof ORDER_FILTERS) => ({
    href: `/admin/orders?visa=${filter}`,
    count: db().order.count({ where: ORDER_FILTERS[filter] }),
  })
  const tasks = [
    { label: 'Betalningar som behöver dig', ...orders('betalning'), urgent: true },
    {
      label: 'Ångrade köp',
      href: '/admin/withdrawals',
      count: db().withdrawal.count({ where: { handledAt: null } }),
      urgent: true,
    },
    {
      label: 'Mejl som inte har gått fram',
      href: '/admin/mail',
      count: db().mail.count({ where: failedMail() }),
      urgent: true,
    },
    { label: 'Kassor som har fastnat', href: '/admin/checkouts', count: countStuckCheckouts() },
    {
      label: 'Telefonnummer saknas, och lagen kräver det',
      href: settingsPath('contact'),
      count: Number(needsPhoneReminder(settings)),
    },
    { label: 'Ordrar att packa', ...orders('packa'), href: '/admin/orders/packa' },
    { label: 'Ordrar som ska hämtas', ...orders('hamtas') },
    {
      label: 'Nya meddelanden',
      href: '/admin/messages',
      count: db().contactMessage.count({ where: { handledAt: null } }),
    },
    { label: 'Eftervård med tips som inte visas', href: '/admin/aftercare', count: countPlansWithWarnings() },
    { label: 'Lågt lager', href: '/admin/stock?visa=lagt', count: db().variant.count({ where: await lowStock() }) },
    {
      label: 'Streckkoder att rätta',
      href: '/admin/products?visa=streckkod',
      count: productsWithMistypedBarcode().then((ids) => ids.length),
    },
  ]
  const counted = await Promise.all(tasks.map(async (task) => ({ ...task, count: await task.count })))
  return counted.filter(({ href }) => !leadsToWhatIsOff(href, settings))
}
