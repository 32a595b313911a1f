import { download } from '@/lib/http/download'
import { customerRoute } from '@/lib/http/guarded-route'
import { ownData } from '@/lib/privacy/own-data'
import { throttle } from '@/lib/throttle'

export const GET = customerRoute(async (_request, user) => {
  await throttle('account', user.id)
  return download(JSON.stringify(await ownData(user), null, 2), 'mina-uppgifter.json', 'application/json')
})
