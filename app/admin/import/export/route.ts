import { CSV, download } from '@/lib/http/download'
import { adminRoute } from '@/lib/http/guarded-route'
import { today } from '@/lib/time'
import { exportCatalog } from '@/lib/transfer/stored-catalog'

export const GET = adminRoute(async () => download(await exportCatalog(), `produkter-${today()}.csv`, CSV))
