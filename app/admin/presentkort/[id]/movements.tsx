import { ActionButton } from '@/components/admin/action-button'
import { Panel } from '@/components/admin/admin-page'
import { Link } from '@/components/ui/link'
import { COUNTER_REASONS, movementLabel } from '@/lib/gift-cards/labels'
import type { CardFile } from '@/lib/gift-cards/list'
import { orderTitle } from '@/lib/orders/labels'
import { formatAmount } from '@/lib/plumbing/money'
import { undo } from '../actions'

export function Movements({ movements }: Pick<CardFile, 'movements'>) {
  return (
    <Panel title="Händelser">
      <ul className="-mb-3 divide-y border-t text-small">
        {movements.map((movement) => {
          const { id, reason, day, order, changeOre, undoesId, undoneBy } = movement
          const amount = formatAmount(changeOre)
          return (
            <li key={id} className="flex items-center gap-3 py-3">
              <p className="min-w-0 grow">
                {movementLabel(movement)}
                <span className="block text-muted">
                  {day}
                  {order && (
                    <Link href={`/admin/orders/${order.id}`} className="link -my-3 ml-3 inline-block py-3">
                      {orderTitle(order)}
                    </Link>
                  )}
                </span>
              </p>
              <p className={`whitespace-nowrap tabular-nums ${undoneBy ? 'line-through' : ''}`}>{amount}</p>
              {COUNTER_REASONS.includes(reason) && !undoesId && !undoneBy && (
                <ActionButton action={undo} input={{ id }} aria-label={`Ångra ${amount}`}>
                  Ångra
                </ActionButton>
              )}
            </li>
          )
        })}
      </ul>
    </Panel>
  )
}
