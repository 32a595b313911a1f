import { HAPPENING_NAMES, type SalonHit } from '@/lib/catalog/search/documents'
import { pagePath } from '@/lib/content/paths'
import { CARDS_PATH } from '@/lib/gift-cards/paths'
import { formatLongDateTime } from '@/lib/plumbing/time'
import { happeningPath, treatmentPath } from '@/lib/salon/paths'
import { timeAndPrice } from '@/lib/salon/prices'

/** One line in a list of hits. */
export type Hit = { path: string; name: string; detail: string; picture: string | null }

export function salonOffer(hit: SalonHit): Hit {
  if (hit === 'giftCards')
    return { path: CARDS_PATH, name: 'Presentkort', detail: 'Belopp eller behandling', picture: null }
  if ('page' in hit) {
    const { slug, title, description } = hit.page
    return { path: pagePath(slug), name: title, detail: description, picture: null }
  }
  if ('treatment' in hit) {
    const { slug, name, coverKey } = hit.treatment
    const detail = `Behandling · ${timeAndPrice(hit.treatment)}`
    return { path: treatmentPath(slug), name, detail, picture: coverKey }
  }
  const { kind, name, startsAt, pictureKey } = hit.happening
  const detail = `${HAPPENING_NAMES[kind]} · ${formatLongDateTime(startsAt)}`
  return { path: happeningPath(hit.happening), name, detail, picture: pictureKey }
}
