'use client'

import { useEffect, useId, type ReactNode } from 'react'
import { Dialog, openDialog } from '@/components/ui/dialog'

type Props = { title: string; shape?: 'wide'; onClose: () => void; children: ReactNode }

/** A dialog that is open for as long as it is rendered, so that a long list need not hold one per row. */
export function PopUp({ title, shape, onClose, children }: Props) {
  const id = useId()
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    openDialog(id)
    document.getElementById(id)?.querySelector<HTMLElement>('[data-autofocus]')?.focus()
    return () => opener?.focus()
  }, [id])
  return (
    <Dialog id={id} title={title} shape={shape} onClose={onClose}>
      <div className="grid grid-cols-1 gap-5 whitespace-normal">{children}</div>
    </Dialog>
  )
}
