import { calendarFile } from '@/lib/plumbing/calendar'
import { siteUrl } from '@/lib/plumbing/env'
import { download } from '@/lib/plumbing/http/download'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { joinPresent, slugify } from '@/lib/plumbing/text'
import { HOUR } from '@/lib/plumbing/time'
import { findHappening } from '@/lib/salon/happenings'
import { happeningPath } from '@/lib/salon/paths'
import { HAPPENING_AREAS } from '@/lib/settings/areas'
import { salonAddress } from '@/lib/settings/derived'
import { getSettings, isOn } from '@/lib/settings/store'

// The owner gives only a start, and a calendar needs an end.
const ASSUMED_LENGTH = 2 * HOUR

export async function GET(_request: Request, { params }: ParamsOf<'id'>): Promise<Response> {
  const id = positiveInteger((await params).id)
  const happening = id && (await findHappening(id))
  if (!happening || !(await isOn(HAPPENING_AREAS[happening.kind])))
    return new Response('Tillfället finns inte.', { status: 404 })

  const settings = await getSettings()
  const file = calendarFile([
    {
      uid: siteUrl(`/kalender/${happening.id}`),
      title: happening.name,
      description: happening.description,
      location: joinPresent([settings.company.name, salonAddress(settings)]),
      url: siteUrl(happeningPath(happening)),
      startsAt: happening.startsAt,
      endsAt: new Date(+happening.startsAt + ASSUMED_LENGTH),
    },
  ])
  return download(file, `${slugify(happening.name)}.ics`, 'text/calendar; charset=utf-8')
}
