import { adminRoute, refuse } from '@/lib/http/guarded-route'
import { readBody } from '@/lib/http/read-body'
import { throttle } from '@/lib/throttle'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '@/lib/transfer/files/limits'
import { receiveFile } from '@/lib/transfer/import'

export const POST = adminRoute(async (request, admin) => {
  await throttle('upload', admin.id)
  const bytes = await readBody(request, MAX_FILE_BYTES)
  return bytes ? new Response(await receiveFile(bytes)) : refuse(413, FILE_TOO_LARGE)
})
