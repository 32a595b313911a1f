'use client'

import { Icon } from './icon'
import { createStore } from './store'

type Toast = { text: string; problem?: boolean; action?: { label: string; run: () => void } }

const SHOWN_MS = 7000

const { set, useValue: useToast } = createStore<Toast | null>(null)
let timer: number | undefined

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  set({ text, ...options })
  clearTimeout(timer)
  timer = window.setTimeout(() => set(null), SHOWN_MS)
}

export function Toaster() {
  const shown = useToast()
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 bottom-24 z-50 flex justify-center print:hidden">
      {shown && (
        <div
          className={`pointer-events-auto flex max-w-lg items-center gap-3 py-1 pl-5 text-small text-paper transition-opacity starting:opacity-0 ${shown.problem ? 'bg-clay' : 'bg-ink'}`}
        >
          <p className="min-w-0 py-2 whitespace-pre-line">{shown.text}</p>
          {shown.action && (
            <button
              className="caps min-h-touch shrink-0 px-2 underline"
              onClick={() => {
                set(null)
                shown.action?.run()
              }}
            >
              {shown.action.label}
            </button>
          )}
          <button className="icon-button" aria-label="Stäng meddelandet" onClick={() => set(null)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  )
}
