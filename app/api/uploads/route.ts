import { after } from 'next/server'
import { adminRoute, refuse } from '@/lib/guards/routes'
import { throttle } from '@/lib/plumbing/forms/throttle'
import { readBody } from '@/lib/plumbing/http/read-body'
import { pictureUrl, wholePictureUrl } from '@/lib/plumbing/media/address'
import { MAX_UPLOAD_BYTES } from '@/lib/plumbing/media/limits'
import { addPicture } from '@/lib/plumbing/media/pictures'
import { scaleAhead } from '@/lib/plumbing/media/scale-ahead'

/** Takes one picture as the request's body, and answers with its key. `?hel` says that it is a product's. */
export const POST = adminRoute(async (request, admin) => {
  await throttle('upload', admin.id)
  const bytes = await readBody(request, MAX_UPLOAD_BYTES)
  if (!bytes) return refuse(413, 'Bilden är för stor. Den får vara högst 4 MB.')
  const key = await addPicture(bytes)
  after(() => scaleAhead(new URL(request.url).searchParams.has('hel') ? wholePictureUrl(key) : pictureUrl(key)))
  return new Response(key)
})
