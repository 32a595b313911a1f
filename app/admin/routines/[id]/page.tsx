import { notFound } from 'next/navigation'
import { ActionButton } from '@/components/admin/action-button'
import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Link } from '@/components/ui/link'
import { QrCode } from '@/components/ui/qr-code'
import { CopyButton } from '@/components/ui/copy-button'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { findRoutine, salesOf } from '@/lib/advice/routines/edit-routines'
import { hiddenStepsWarning } from '@/lib/advice/routines/hidden-steps'
import { personalRoutinePath, publishedRoutinePath } from '@/lib/advice/routines/shown-routines'
import { requireAdmin } from '@/lib/auth/current-user'
import { orderTitle } from '@/lib/orders/labels'
import { siteUrl } from '@/lib/plumbing/env'
import { firstOf, positiveInteger, type ParamsOf, type QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { changeLink, unpublish } from '../actions'
import { RoutineCustomer } from './routine-customer'

export default async function RoutinePage({ params, searchParams }: ParamsOf<'id'> & QueryPage) {
  await requireAdmin()
  const routine = (await findRoutine(positiveInteger((await params).id) ?? 0)) ?? notFound()
  const { id, title, token, published } = routine
  const warning = await hiddenStepsWarning(routine.steps)
  const orders = salesOf(routine)
  const path = token && personalRoutinePath(token)
  const edit = (
    <Link href={`/admin/routines?redigera=${id}`} className="button-small">
      <Icon name="edit" className="size-4" />
      Redigera
    </Link>
  )
  return (
    <AdminPage title={title} back={{ href: '/admin/routines', label: 'Rutiner' }} tools={edit}>
      {warning && <Notice tone="problem">{warning}</Notice>}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:gap-8">
        <Panel>
          <div className="grid justify-items-center gap-3 text-center">
            {path && <QrCode text={siteUrl(path)} label="QR-kod till rutinen" />}
            <p>{path ? 'Låt kunden skanna koden med kameran.' : 'Länken är återkallad och fungerar inte längre.'}</p>
            <div className="flex flex-wrap justify-center gap-2">
              {path && (
                <>
                  <CopyButton text={siteUrl(path)}>Kopiera länken</CopyButton>
                  <Link href={path} className="button-small">
                    Visa rutinen
                  </Link>
                </>
              )}
              <ActionButton action={changeLink} input={{ id, open: !path }}>
                {path ? 'Återkalla länken' : 'Skapa en ny länk'}
              </ActionButton>
            </div>
          </div>
          {published && (
            <div className="mt-6 grid justify-items-center gap-3 border-t pt-5 text-center">
              <p className="text-small text-balance">
                Rutinen är publicerad och{' '}
                <Link href={publishedRoutinePath(id)} className="link">
                  syns för alla på webbplatsen
                </Link>
                , även {path ? 'om du återkallar länken' : 'utan länken'}.
              </p>
              <ActionButton action={unpublish} input={{ id }}>
                Avpublicera
              </ActionButton>
            </div>
          )}
        </Panel>
        <div className="grid grid-cols-1 gap-5 md:gap-8">
          <RoutineCustomer id={id} customer={routine.user} q={firstOf((await searchParams).kund)} />
          <Panel title="Ordrar från rutinen">
            {orders.length === 0 && <p className="text-muted">Inga än.</p>}
            {orders.slice(0, 20).map((order) => (
              <Link
                key={order.id}
                href={`/admin/orders/${order.id}`}
                className="choice justify-between border-b hover:underline"
              >
                {orderTitle(order)} <span>{formatAmount(order.amountOre)}</span>
              </Link>
            ))}
          </Panel>
        </div>
      </div>
    </AdminPage>
  )
}
