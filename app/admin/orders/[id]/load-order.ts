import { notFound } from 'next/navigation'
import { requireAdmin } from '@/lib/auth/current-user'
import { firstOf, type ParamsOf } from '@/lib/http/search-params'
import { findOrder, type OrderFile } from '@/lib/orders/order-list'

export async function loadOrder({ params }: ParamsOf<'id'>): Promise<OrderFile> {
  await requireAdmin()
  return (await findOrder(firstOf((await params).id))) ?? notFound()
}
