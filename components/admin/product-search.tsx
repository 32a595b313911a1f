'use client'

import { useEffect, useState } from 'react'
import { useField } from '@/components/ui/field'
import { Icon } from '@/components/ui/icon'
import type { PickedProduct } from '@/lib/catalog/product-list'
import { withQuery } from '@/lib/plumbing/http/search-params'

const TYPING_PAUSE_MS = 150

type Props = { name: string; label: string; onPick: (product: PickedProduct) => void; 'data-autofocus'?: boolean }

/** Finds a product by a few letters, so that no page has to hold the whole catalogue. */
export function ProductSearch({ name, label, onPick, ...marks }: Props) {
  const { control, note } = useField(name)
  const [typed, setTyped] = useState('')
  const [found, setFound] = useState<{ q: string; products: PickedProduct[] }>()

  useEffect(() => {
    if (!typed) return
    const outdated = new AbortController()
    const search = async () => {
      const response = await fetch(withQuery('/admin/products/forslag', { q: typed }), { signal: outdated.signal })
      setFound({ q: typed, products: (await response.json()) as PickedProduct[] })
    }
    const timer = setTimeout(() => void search().catch(() => undefined), TYPING_PAUSE_MS)
    return () => {
      clearTimeout(timer)
      outdated.abort()
    }
  }, [typed])

  const products = found?.q === typed ? found.products : undefined
  const pick = (product: PickedProduct | undefined) => {
    if (!product) return
    setTyped('')
    onPick(product)
  }
  return (
    <div>
      <input
        {...control}
        {...marks}
        name={undefined}
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          pick(products?.[0])
        }}
        className="input"
      />
      <div aria-live="polite" className="divide-y border border-t-0 empty:border-0">
        {products?.length === 0 && <p className="p-3 text-small text-muted">Inga produkter hittades.</p>}
        {products?.map((product) => (
          <button
            key={product.id}
            type="button"
            onClick={() => pick(product)}
            className="choice w-full px-3 text-left hover:bg-sand"
          >
            <Icon name="plus" className="size-4" />
            {product.name}
            {product.status === 'draft' && <span className="tag ml-auto shrink-0">Dolt utkast</span>}
          </button>
        ))}
      </div>
      {note}
    </div>
  )
}
