import { useEffect } from 'react'
import { createStore } from '@/components/ui/store'
import type { ShelfProduct } from '@/lib/ingredients/avoiding'

const { set, useValue } = createStore<ShelfProduct[] | null>(null)
let asked = false

/** An empty shelf on failure, so that every product counts as unknown. */
export async function fetchShelf(url: string): Promise<ShelfProduct[]> {
  const response = await fetch(url).catch(() => null)
  return response?.ok ? ((await response.json().catch(() => [])) as ShelfProduct[]) : []
}

/** What every product holds. It is fetched once, and only for a visitor who needs it. */
export function useShelf(needed: boolean): ShelfProduct[] | null {
  useEffect(() => {
    if (!needed || asked) return
    asked = true
    void fetchShelf('/innehall.json').then(set)
  }, [needed])
  return useValue()
}
