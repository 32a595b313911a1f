import { env } from '@/lib/env'
import { runMaintenance } from '@/lib/maintenance/run'
import { sameSecret } from '@/lib/tokens'

export const maxDuration = 300

export async function GET(request: Request): Promise<Response> {
  if (!sameSecret(request.headers.get('authorization') ?? '', `Bearer ${env().CRON_SECRET}`)) {
    return new Response(null, { status: 401 })
  }
  const failed = await runMaintenance()
  return Response.json({ failed }, { status: failed.length > 0 ? 500 : 200 })
}
