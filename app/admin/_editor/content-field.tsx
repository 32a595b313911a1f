import { destinations } from '@/lib/addresses/destinations'
import { withCardNames } from '@/lib/content/current'
import { EMPTY_CONTENT, type Content, type Limits } from '@/lib/content/model'
import { allTreatments } from '@/lib/salon/treatments'
import { Editor } from './editor'

/** The editor, with what she can pick from. */
export async function ContentField({ stored = EMPTY_CONTENT, limits }: { stored?: Content; limits: Limits }) {
  const places = (await destinations()).filter(({ path }) => !path.startsWith('/products/'))
  return (
    <Editor
      stored={await withCardNames(stored)}
      limits={limits}
      places={places.map(({ path, name }) => ({ path, name }))}
      treatments={(await allTreatments()).map(({ id, name }) => ({ id, name }))}
    />
  )
}
