import { useSyncExternalStore } from 'react'
import { recall, remember } from './local-storage'

function subscribe(listener: () => void) {
  addEventListener('storage', listener)
  return () => removeEventListener('storage', listener)
}

/** The text under a key in local storage, kept in step with this tab and others. Null on the server. */
export const useStored = (key: string): string | null =>
  useSyncExternalStore(
    subscribe,
    () => recall(key),
    () => null,
  )

export function store(key: string, value: unknown): void {
  remember(key, JSON.stringify(value))
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'))
}
