import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import type { Action, FormAction } from '@/lib/plumbing/forms/result'
import { Panel } from './admin-page'
import { List, listPath, type ListProps } from './list'
import { RecordForm } from './record-form'
import { RemoveButton, type Removal } from './remove-button'

const FORM = 'formular'

type Props<Row extends { id: number }> = Omit<ListProps<Row>, 'actions'> & {
  /** The form's heading while it adds. */
  newTitle: string
  nameOf: (row: Row) => string
  editing: { id: number; version: number } | null | undefined
  save: FormAction
  remove: Action<{ id: number }>
  removal?: Removal
  /** Keeps a long form out of the way of the list, once there is one, until she asks for it. */
  folded?: boolean
  /** For a form that the address has filled in: it goes back to the plain list when saved. */
  closes?: boolean
  /** The form's fields. */
  children: ReactNode
}

/** A form above a list with edit and delete: what every area of the admin is made of. */
export function Area<Row extends { id: number }>(props: Props<Row>) {
  const { newTitle, nameOf, editing, save, remove, removal, folded, closes, children, ...list } = props
  const hasList = list.listing.total > 0 || Boolean(list.query.q || list.query.filter)
  const form = (
    <RecordForm
      key={editing?.id}
      action={save}
      record={editing}
      closes={closes}
      listPath={listPath(list.path, list.query)}
    >
      {children}
    </RecordForm>
  )
  return (
    <>
      {folded && !editing ? (
        <details id={FORM} open={!hasList} className="group/form max-w-3xl open:border open:bg-paper">
          <summary className="button group-open/form:w-full group-open/form:border-transparent group-open/form:bg-sand group-open/form:text-ink max-md:w-full">
            <Icon name="plus" className="size-4" />
            {newTitle}
          </summary>
          <div className="p-4 md:p-7">{form}</div>
        </details>
      ) : (
        <Panel narrow id={FORM} title={editing ? 'Redigera' : newTitle}>
          {form}
        </Panel>
      )}
      <List
        {...list}
        actions={(row) => (
          <>
            <Link
              href={`${listPath(list.path, list.query, { redigera: row.id })}#${FORM}`}
              className="icon-button"
              aria-label={`Redigera ${nameOf(row)}`}
            >
              <Icon name="edit" />
            </Link>
            <RemoveButton id={row.id} name={nameOf(row)} action={remove} {...removal} />
          </>
        )}
      />
    </>
  )
}
