import { customerRoute } from '@/lib/http/guarded-route'
import { boughtShelf } from '@/lib/ingredients/shelf'

export const GET = customerRoute(async (_request, user) =>
  Response.json(await boughtShelf(user.id), { headers: { 'cache-control': 'private, no-store' } }),
)
