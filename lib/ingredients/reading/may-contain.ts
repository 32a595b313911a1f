/** The '(±)-' that begins some chemical names is not one of these. */
export const MAY_CONTAIN =
  /(?:\+ ?\/ ?[-–−]|±)(?!\)-)|\b(?:may\s{1,3}(?:also )?contain|kan\s{1,3}(?:även )?innehålla|peut\s{1,3}contenir)/gi

const TOKEN = new RegExp(`(${MAY_CONTAIN.source})|([([{])|([)\\]}])|[\\p{L}\\d]`, 'giu')

/** The places in the text that 'May contain' covers: up to the end of the bracket it stands in, else of the list. */
export function mayContainPlaces(text: string): Set<number> {
  const places = new Set<number>()
  let depth = 0
  let scope: { depth: number; isEmpty: boolean } | undefined

  for (const { 1: marker, 2: opening, 3: closing, index } of text.matchAll(TOKEN)) {
    if (marker) scope ??= { depth, isEmpty: true }
    else if (opening) depth += 1
    else if (closing) {
      depth = Math.max(depth - 1, 0)
      // A bracket that holds only the marker, as in '(+/-): CI 77491', speaks of what follows it.
      if (scope && depth < scope.depth) scope = scope.isEmpty ? { depth, isEmpty: true } : undefined
    } else if (scope) {
      scope.isEmpty = false
      places.add(index)
    }
  }
  return places
}
