import type { Contents } from './avoiding'
import { judgeList } from './judge-list'
import { getGlossary } from './store'

/** One name in a list, with what the browser needs to explain and to judge it. */
export type ShownName = Contents & {
  start: number
  end: number
  known: boolean
  role?: string
  page?: { slug: string; title: string; description: string }
}

/** With the glossary off no name has a page, and with 'Jag undviker' off as well the list is plain text. */
export async function shownList(
  text: string,
  areas: { glossary: boolean; avoid: boolean },
): Promise<{ names: ShownName[]; contents: Contents }> {
  const spans = areas.glossary || areas.avoid ? (await getGlossary()).read(text) : []
  const names = spans.map(({ start, end, known, role, entry, related, groups, doubtful }) => ({
    start,
    end,
    known,
    role,
    page:
      areas.glossary && entry
        ? { slug: entry.slug, title: entry.swedishName || entry.name, description: entry.description }
        : undefined,
    slugs: entry ? [entry.slug] : [],
    related,
    groups,
    doubtful,
  }))
  const { groups, doubtful } = judgeList(spans)
  const [slugs, related] = [names.flatMap((name) => name.slugs), names.flatMap((name) => name.related)]
  return { names, contents: { slugs, related, groups, doubtful } }
}
