import { json, type Routes } from './http'

const refusal = (status: number, code: string) => json({ error: { code, message: code } }, status)

const describe = (origin: string, pathname: string) => json({ pathname, url: `${origin}/blob/files/${pathname}` })

export const blobRoutes: Routes = {
  'PUT /blob': ({ url, headers, body }, { blobs }) => {
    const pathname = url.searchParams.get('pathname') ?? ''
    if (!headers.authorization) return refusal(403, 'forbidden')
    if (blobs.has(pathname) && headers['x-allow-overwrite'] !== '1') return refusal(400, 'bad_request')
    blobs.set(pathname, body)
    return describe(url.origin, pathname)
  },

  'GET /blob': ({ url }, { blobs }) => {
    const pathname = url.searchParams.get('url') ?? ''
    return blobs.has(pathname) ? describe(url.origin, pathname) : refusal(404, 'not_found')
  },

  'GET /blob/files/:id': ({ id }, { blobs }) => {
    const body = blobs.get(id)
    return body ? { status: 200, headers: {}, body } : refusal(404, 'not_found')
  },

  'POST /blob/delete': ({ body }, { blobs }) => {
    for (const pathname of (JSON.parse(String(body)) as { urls: string[] }).urls) blobs.delete(pathname)
    return json({})
  },
}
