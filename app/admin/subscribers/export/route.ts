import { subscribersCsv } from '@/lib/contact/subscribers'
import { CSV, download } from '@/lib/http/download'
import { adminRoute } from '@/lib/http/guarded-route'
import { today } from '@/lib/time'

export const GET = adminRoute(async () => download(await subscribersCsv(), `prenumeranter-${today()}.csv`, CSV))
