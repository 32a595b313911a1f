import { sharingPicture } from '@/lib/look/pictures'
import { getColours } from '@/lib/settings/store'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  const colours = await getColours()
  return new Response(new Uint8Array(await sharingPicture(colours)), { headers: { 'content-type': 'image/jpeg' } })
}
