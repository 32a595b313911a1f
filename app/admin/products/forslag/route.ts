import { suggestProducts } from '@/lib/catalog/product-list'
import { adminRoute } from '@/lib/http/guarded-route'
import { queryValue } from '@/lib/http/search-params'

export const GET = adminRoute(async (request) => Response.json(await suggestProducts(queryValue(request, 'q'))))
