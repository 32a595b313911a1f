import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react'
import { queryIn, type Filter, type ShopQuery } from '@/lib/catalog/shop-query'
import { fetchAhead } from './use-listing'

/** In a group of boxes, "all" is the one without a value. It is ticked exactly when no other is. */
export const isTicked = (slug: string, chosen: string[]): boolean =>
  slug ? chosen.includes(slug) : chosen.length === 0

function queryOf(form: HTMLFormElement, changed: HTMLInputElement[] = []): ShopQuery {
  const fields = new FormData(form)
  for (const { type, name, value } of changed) if (type === 'checkbox' && !value) fields.delete(name)
  return queryIn(fields)
}

function queryIfPressed(form: HTMLFormElement, box: HTMLInputElement): ShopQuery {
  box.checked = !box.checked
  const query = queryOf(form, [box])
  box.checked = !box.checked
  return query
}

function showQuery(form: HTMLFormElement, query: ShopQuery): void {
  for (const control of form.querySelectorAll<HTMLInputElement>('[name]')) {
    if (control.type === 'checkbox') control.checked = isTicked(control.value, query[control.name as Filter])
    else if (control.value.trim() !== query[control.name as 'q' | 'sort'])
      control.value = query[control.name as 'q' | 'sort']
  }
}

type Props = { query: ShopQuery; onChoose: (query: ShopQuery) => void; children: ReactNode }

/** A plain GET form. Its controls are the browser's own, so that nothing she did before the scripts came is lost. */
export function ShopForm({ query, onChoose, children }: Props) {
  const form = useRef<HTMLFormElement>(null)
  const showing = useRef(query)

  useLayoutEffect(() => {
    if (form.current && showing.current !== query) showQuery(form.current, query)
    showing.current = query
  }, [query])

  const sendEarlyChoices = useEffectEvent((element: HTMLFormElement) => {
    const boxes = [...element.querySelectorAll('input')].filter((box) => box.checked !== box.defaultChecked)
    const chosen = queryOf(element, boxes)
    if (boxes.length > 0 || chosen.sort !== query.sort) onChoose(chosen)
  })
  useEffect(() => {
    if (form.current) sendEarlyChoices(form.current)
  }, [])

  return (
    <form
      ref={form}
      action="/shop"
      role="search"
      aria-label="Produkter"
      autoComplete="off"
      className="contents"
      onChange={({ target, currentTarget }) => {
        const control = target as EventTarget as HTMLInputElement
        if (control.type !== 'search') onChoose(queryOf(currentTarget, [control]))
      }}
      onPointerDown={({ target, currentTarget }) => {
        const box = (target as Element).closest('label')?.querySelector<HTMLInputElement>('[type=checkbox]')
        if (box) fetchAhead(queryIfPressed(currentTarget, box))
      }}
      onSubmit={(event) => {
        event.preventDefault()
        onChoose(queryOf(event.currentTarget))
        // On a phone the keyboard would cover the hits.
        if (matchMedia('(pointer: coarse)').matches) event.currentTarget.querySelector('input')?.blur()
      }}
    >
      {children}
    </form>
  )
}
