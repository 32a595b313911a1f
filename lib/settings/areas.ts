// The parts of the site that the owner can switch off. What is off has no pages, and keeps its data.

export const AREAS = {
  events: { name: 'Event', paths: ['/events'], adminPath: '/admin/events' },
  courses: { name: 'Kurser', paths: ['/kurser'], adminPath: '/admin/courses' },
  routines: { name: 'Rutiner', paths: ['/rutiner', '/rutin'], adminPath: '/admin/routines' },
  aftercare: { name: 'Eftervård', paths: ['/eftervard'], adminPath: '/admin/aftercare' },
  glossary: { name: 'Ordlistan', paths: ['/ingredienser'], adminPath: '/admin/ingredients' },
  avoid: { name: 'Jag undviker', paths: ['/jag-undviker'], adminPath: null },
}

export type Area = keyof typeof AREAS

export const AREA_NAMES = Object.keys(AREAS) as Area[]

export const HAPPENING_AREAS = { event: 'events', course: 'courses' } as const

type Switches = { areas: Record<Area, boolean>; giftCards: { enabled: boolean } }

export const switchedOff = ({ areas }: Switches): Area[] => AREA_NAMES.filter((area) => !areas[area])

/** Whether a link, on the site or in the admin, leads into something that is off. Gift cards have a switch of their own. */
export function leadsToWhatIsOff(href: string, settings: Switches): boolean {
  const closed = switchedOff(settings).flatMap((area) => [...AREAS[area].paths, AREAS[area].adminPath])
  const [path = ''] = href.split(/[?#]/)
  if (!settings.giftCards.enabled && /^\/presentkort(\/behandling\/|$)/.test(path)) return true
  return closed.some((start) => start !== null && (path === start || path.startsWith(`${start}/`)))
}
