import type { ReactNode } from 'react'
import { Checkbox, Field } from '@/components/ui/field'
import { Icon } from '@/components/ui/icon'
import { LONGEST_MENU_LABEL, MENU_PAGES, type MenuItem } from '@/lib/settings/menu'

export type PageChoice = { id: number; title: string; published: boolean }

export const nameOf = (item: MenuItem): string =>
  item.kind === 'ours' ? MENU_PAGES[item.path] : item.label || 'Ny rad'

type Props = {
  index: number
  item: MenuItem
  page: PageChoice | undefined
  onChange: (item: MenuItem) => void
  onRemove: () => void
  /** The buttons that move it. */
  children: ReactNode
}

/** Not the `open` prop, which would fold the row again at the first letter that she types. */
const unfold = (fold: HTMLDetailsElement | null) => fold?.setAttribute('open', '')

export function MenuRow({ index, item, page, onChange, onRemove, children }: Props) {
  const field = (name: string) => `items.${index}.${name}`
  const isNew = item.kind === 'link' ? !item.url : item.kind === 'page' && !item.label
  return (
    <div className="flex items-start">
      <input type="hidden" name={field('kind')} value={item.kind} />
      {item.kind === 'ours' && <input type="hidden" name={field('path')} value={item.path} />}
      {item.kind === 'page' && <input type="hidden" name={field('pageId')} value={item.pageId} />}
      <details ref={isNew ? unfold : undefined} className="min-w-0 grow">
        <summary className="flex min-h-touch flex-wrap items-center gap-x-2">
          <Icon name="edit" className="size-4 text-muted" />
          {nameOf(item)}
          {item.footerOnly && <span className="tag">Sidfot</span>}
          {page?.published === false && <span className="tag bg-blush">Utkast, visas inte</span>}
        </summary>
        <div className="-mr-22 grid gap-3 pb-3">
          {item.kind !== 'ours' && (
            <Field
              name={field('label')}
              label="Namn i menyn"
              hint={page && `Leder till ${page.title}.`}
              maxLength={LONGEST_MENU_LABEL}
              value={item.label}
              onChange={({ target }) => onChange({ ...item, label: target.value })}
            />
          )}
          {item.kind === 'link' && (
            <Field
              name={field('url')}
              label="Webbadress"
              inputMode="url"
              value={item.url}
              onChange={({ target }) => onChange({ ...item, url: target.value })}
            />
          )}
          <div className="flex items-center justify-between">
            <Checkbox
              name={field('footerOnly')}
              label="Bara i sidfoten"
              checked={item.footerOnly}
              onChange={({ target }) => onChange({ ...item, footerOnly: target.checked })}
            />
            {item.kind !== 'ours' && (
              <button type="button" className="link min-h-touch text-small" onClick={onRemove}>
                Ta bort ur menyn
              </button>
            )}
          </div>
        </div>
      </details>
      {children}
    </div>
  )
}
