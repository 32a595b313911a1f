'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useRef, useTransition, type ChangeEvent, type ReactNode } from 'react'
import { readShopQuery, shopPath, WHOLE_SHOP } from '@/lib/catalog/shop-query'

// Each result brings a new form, and she should find herself where she was in it.
let resume: { focusId: string; sheetOpen: boolean } | null = null

const sheetOf = (form: HTMLFormElement) => form.querySelector<HTMLElement>('[popover]')

/** In a group of boxes, "all" is the one without a value. It is ticked exactly when no other is. */
function keepAllInStep(form: HTMLFormElement, changed: HTMLInputElement): void {
  const group = [...form.querySelectorAll<HTMLInputElement>(`[name="${changed.name}"]`)]
  if (!changed.value) for (const box of group) box.checked = false
  for (const box of group) if (!box.value) box.checked = !group.some((other) => other.value && other.checked)
}

/** A plain GET form, which JavaScript sends as soon as a choice is made. */
export function ShopForm({ children }: { children: ReactNode }) {
  const router = useRouter()
  const form = useRef<HTMLFormElement>(null)
  const [pending, startTransition] = useTransition()

  useEffect(() => {
    if (!resume || !form.current) return
    if (resume.sheetOpen) sheetOf(form.current)?.showPopover()
    document.getElementById(resume.focusId)?.focus({ preventScroll: true })
    resume = null
  }, [])

  // She may close the sheet or move on while the result is on its way, so her place is noted at the last moment.
  const notePlace = (element: HTMLFormElement) => {
    if (!resume) return
    resume = {
      focusId: document.activeElement?.id ?? '',
      sheetOpen: sheetOf(element)?.matches(':popover-open') ?? false,
    }
  }

  function send(element: HTMLFormElement) {
    const fields = new FormData(element)
    const params = Object.keys(WHOLE_SHOP).map((name) => [name, fields.getAll(name) as string[]] as const)
    const path = shopPath(readShopQuery(Object.fromEntries(params)))
    resume = path === location.pathname + location.search ? null : { focusId: '', sheetOpen: false }
    notePlace(element)
    startTransition(() => router.push(path, { scroll: false }))
  }

  function sendChoice({ target, currentTarget }: ChangeEvent<HTMLFormElement>) {
    const control = target as EventTarget as HTMLInputElement
    if (control.type === 'search') return
    if (control.type === 'checkbox') keepAllInStep(currentTarget, control)
    send(currentTarget)
  }

  return (
    <form
      ref={form}
      action="/shop"
      role="search"
      aria-busy={pending}
      className="contents [&+*]:transition-opacity [&[aria-busy=true]+*]:opacity-60"
      onChange={sendChoice}
      onToggle={(event) => notePlace(event.currentTarget)}
      onFocus={(event) => notePlace(event.currentTarget)}
      onSubmit={(event) => {
        event.preventDefault()
        send(event.currentTarget)
      }}
    >
      {children}
    </form>
  )
}
