import type { ReactNode } from 'react'

type Props<Row> = {
  rows: Row[]
  /** By heading. The first column names the row. */
  columns: Record<string, (row: Row) => ReactNode>
  actions?: (row: Row) => ReactNode
}

/** A table on a wide screen, and a stack of cards under 768 px. */
export function Table<Row extends { id: number | string }>({ rows, columns, actions }: Props<Row>) {
  const cells = Object.entries(columns)
  return (
    <table className="stacking-table" data-actions={actions && ''}>
      <thead>
        <tr>
          {cells.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
          {actions && (
            <th>
              <span className="sr-only">Åtgärder</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {cells.map(([heading, cell], index) => (
              <td key={heading} data-label={index > 0 ? heading : undefined}>
                <div>{cell(row)}</div>
              </td>
            ))}
            {actions && <td className="row-actions">{actions(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
