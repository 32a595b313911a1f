import { cookies } from 'next/headers'
import { loginCookie } from '@/lib/auth/cookie'
import { currentUser } from '@/lib/auth/current-user'

/** Tells the browser who it is. It never renews the cookie, so a late answer cannot undo a logout. */
export async function GET(): Promise<Response> {
  const jar = await cookies()
  const { name, secure } = loginCookie()
  const user = await currentUser()
  const expired = !user && Boolean(jar.get(name)?.value)
  if (expired) jar.delete({ name, secure, path: '/' })
  return Response.json({ role: user?.role ?? null, expired }, { headers: { 'cache-control': 'no-store' } })
}
