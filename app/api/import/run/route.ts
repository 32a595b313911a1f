import { parse } from 'node:querystring'
import { after } from 'next/server'
import { adminRoute } from '@/lib/guards/routes'
import { describeOutcome } from '@/lib/import-export/describe'
import { runImport } from '@/lib/import-export/import'
import { readRequest } from '@/lib/import-export/options'
import { fetchImportedPictures } from '@/lib/import-export/pictures'
import { expireOutdatedPages, expireOutdatedPagesNow } from '@/lib/plumbing/cache/pages'
import { progressResponse } from '@/lib/plumbing/http/progress'
import { fromNow, MINUTE } from '@/lib/plumbing/time'

export const maxDuration = 300

export const POST = adminRoute((request) => {
  const wanted = readRequest(parse(new URL(request.url).search.slice(1)))
  const deadline = fromNow(4 * MINUTE)
  return progressResponse('Importen avbröts, och inget har ändrats. Försök igen.', async (onProgress) => {
    const outcome = await runImport(wanted, onProgress)
    await expireOutdatedPagesNow()
    after(() => fetchImportedPictures(deadline).finally(expireOutdatedPages))
    return describeOutcome(outcome)
  })
})
