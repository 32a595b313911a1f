'use client'

import { Icon } from '@/components/ui/icon'
import { useDraftState } from '@/components/ui/use-draft'
import { FIRST_MENU, LONGEST_MENU_LABEL, MOST_OWN_ITEMS, type MenuItem, type MenuPage } from '@/lib/settings/menu'
import { MenuRow, nameOf, type PageChoice } from './menu-row'
import { OrderButtons } from './order-buttons'

type Row = { key: number; item: MenuItem }

/** @property off Our pages that are switched off. They keep their places, out of sight. */
type Props = { stored: MenuItem[]; pages: PageChoice[]; off: MenuPage[] }

export function MenuRows({ stored, pages, off }: Props) {
  const pageOf = (item: MenuItem) => pages.find(({ id }) => item.kind === 'page' && id === item.pageId)
  const [rows, setRows] = useDraftState<Row[]>(
    'items',
    stored.filter((item) => item.kind !== 'page' || pageOf(item)).map((item, key) => ({ key, item })),
  )
  const shown = rows.filter(({ item }) => item.kind !== 'ours' || !off.includes(item.path))
  const leftOut = pages.filter((page) => !rows.some(({ item }) => pageOf(item) === page))
  const add = (item: MenuItem) => setRows([...rows, { key: 1 + Math.max(...rows.map((row) => row.key)), item }])

  function addPage(pageId: number) {
    const title = pages.find(({ id }) => id === pageId)?.title ?? ''
    add({ kind: 'page', pageId, label: title.length > LONGEST_MENU_LABEL ? '' : title, footerOnly: false })
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <ol className="border-t">
        {rows.map((row, index) => (
          <li key={row.key} hidden={!shown.includes(row)} className="border-b py-0.5">
            <MenuRow
              index={index}
              item={row.item}
              page={pageOf(row.item)}
              onChange={(item) => setRows(rows.with(index, { ...row, item }))}
              onRemove={() => setRows(rows.toSpliced(index, 1))}
            >
              <OrderButtons name={nameOf(row.item)} row={row} rows={rows} shown={shown} onChange={setRows} />
            </MenuRow>
          </li>
        ))}
      </ol>
      {rows.length < FIRST_MENU.length + MOST_OWN_ITEMS ? (
        <div className="grid gap-2 sm:grid-cols-2">
          {leftOut.length > 0 && (
            <select
              aria-label="Lägg till en sida"
              value=""
              onChange={({ target }) => addPage(Number(target.value))}
              className="input"
            >
              <option value="">Lägg till en sida</option>
              {leftOut.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          )}
          <button
            type="button"
            className="button-small"
            onClick={() => add({ kind: 'link', url: '', label: '', footerOnly: false })}
          >
            <Icon name="plus" className="size-4" />
            Lägg till en länk
          </button>
        </div>
      ) : (
        <p className="text-small text-muted">Du kan lägga till högst {MOST_OWN_ITEMS} sidor och länkar.</p>
      )}
    </div>
  )
}
