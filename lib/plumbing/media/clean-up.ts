import { workThrough } from '../backlog'
import { db } from '../db'
import { DAY, fromNow } from '../time'
import { mediaStore } from './store'

/** Removes pictures that nothing uses. One from the last day is spared: its form may still be open. */
export async function removeUnusedPictures(deadline?: Date): Promise<void> {
  const none = { none: {} }
  const unused = {
    createdAt: { lt: fromNow(-DAY) },
    settings: none,
    products: none,
    happenings: none,
    pages: none,
    letters: none,
    treatmentsBefore: none,
    treatmentsAfter: none,
    treatmentCovers: none,
  }
  await workThrough(await db().picture.findMany({ where: unused, take: 1000 }), { deadline }, async ({ key }) => {
    // The row goes first, so that a form saved at this moment is refused and never names a missing file.
    const { count } = await db().picture.deleteMany({ where: { key, ...unused } })
    if (count > 0) await mediaStore().remove(key)
  })
}
