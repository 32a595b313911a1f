import { z } from 'zod'
import { checkbox, id, line, link } from '@/lib/plumbing/forms/fields'
import { FIRST_MENU, LONGEST_MENU_LABEL, MENU_PATHS, MOST_OWN_ITEMS, type MenuItem } from './menu'

const label = line(LONGEST_MENU_LABEL)

const item = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ours'), path: z.enum(MENU_PATHS), footerOnly: checkbox }),
  z.object({ kind: z.literal('page'), pageId: id, label, footerOnly: checkbox }),
  z.object({ kind: z.literal('link'), url: link, label, footerOnly: checkbox }),
])

const ourPaths = (items: MenuItem[]) => items.flatMap((each) => (each.kind === 'ours' ? each.path : []))

export const menuForm = z
  .array(item)
  .max(FIRST_MENU.length + MOST_OWN_ITEMS, `Du kan lägga till högst ${MOST_OWN_ITEMS} sidor och länkar.`)
  .refine((items) => ourPaths(items).sort().join() === MENU_PATHS.toSorted().join(), 'Ladda om sidan och försök igen.')
