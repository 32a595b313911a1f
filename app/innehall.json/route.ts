import { wholeShelf } from '@/lib/ingredients/shelf'

export const dynamic = 'force-static'

export const GET = async (): Promise<Response> => Response.json(await wholeShelf())
