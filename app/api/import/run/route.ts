import { after } from 'next/server'
import { expireOutdatedPages } from '@/lib/cache/pages'
import { adminRoute } from '@/lib/http/guarded-route'
import { progressResponse } from '@/lib/http/progress'
import { queryValue } from '@/lib/http/search-params'
import { countOf } from '@/lib/text'
import { runImport } from '@/lib/transfer/import'
import { fetchImportedPictures } from '@/lib/transfer/pictures'

export const maxDuration = 300

export const POST = adminRoute((request) => {
  const wanted = { fileId: queryValue(request, 'fil'), updateStock: queryValue(request, 'lager') === 'ja' }
  after(() => fetchImportedPictures().finally(expireOutdatedPages))
  return progressResponse('Importen avbröts, och inget har ändrats. Försök igen.', async (onProgress) => {
    const count = await runImport(wanted, onProgress)
    await expireOutdatedPages()
    return `Klart! ${countOf(count, 'produkt är importerad', 'produkter är importerade')}.`
  })
})
