// The list changes in place. The address follows, so that Back, a reload and a shared link all give the same list.
import { usePathname, useSearchParams } from 'next/navigation'
import { startTransition, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import { KEEPS_SCROLL } from '@/components/layout/start-at-top'
import { queryIn, shopPath, type ShopQuery } from '@/lib/catalog/shop-query'
import type { ShopListing } from '@/lib/shop/listing'

const SLOW_AFTER_MS = 400
const LONGEST_WAIT_MS = 15_000
const LONGEST_PRESS_MS = 1000
const MOST_REMEMBERED = 30
const CARDS_ON_A_SCREEN = 4

export type Shown = { query: ShopQuery; listing: ShopListing }
export type ListingState = 'ready' | 'waiting' | 'slow' | 'failed'

/** By address. Back must find its list at once, or the browser has nothing to scroll to. */
const remembered = new Map<string, ShopListing>()

async function fetchListing(query: ShopQuery): Promise<ShopListing> {
  const response = await fetch(shopPath(query, '/api/shop'), { signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
  if (!response.ok) throw new Error(`The list was answered with ${response.status}`)
  const listing = (await response.json()) as ShopListing
  remembered.set(shopPath(query), listing)
  for (const oldest of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(oldest)
  return listing
}

let ahead: { path: string; at: number; listing: Promise<ShopListing | null> } | undefined

/** Asks while her finger is still on the box. */
export function fetchAhead(query: ShopQuery): void {
  ahead = { path: shopPath(query), at: performance.now(), listing: fetchListing(query).catch(() => null) }
}

function listingOf(query: ShopQuery): Promise<ShopListing | null> {
  const asked = ahead
  ahead = undefined
  if (asked?.path === shopPath(query) && performance.now() - asked.at < LONGEST_PRESS_MS) return asked.listing
  return fetchListing(query).catch(() => null)
}

/**
 * @param showsTopOnly Whether no more than the list's first cards can be seen.
 * @returns `query` is what she has chosen, and `shown` may still be the list before it.
 */
export function useListing(first: Shown, showsTopOnly: () => boolean) {
  const [query, setQuery] = useState(first.query)
  const [fetched, setFetched] = useState<Shown | null>(null)
  const [state, setState] = useState<ListingState>('ready')
  const latest = useRef(first.query)

  /** The cards further down are rendered afterwards, in steps that let her next tick through. */
  function showTopFirst({ query, listing }: Shown): void {
    setFetched({ query, listing: { ...listing, products: listing.products.slice(0, CARDS_ON_A_SCREEN) } })
    startTransition(() => setFetched({ query, listing }))
  }

  async function show(next: ShopQuery, known?: ShopListing): Promise<void> {
    latest.current = next
    setQuery(next)
    setState((before) => (before === 'slow' ? 'slow' : 'waiting'))
    const timer = setTimeout(() => latest.current === next && setState('slow'), SLOW_AFTER_MS)
    const listing = known ?? (await listingOf(next))
    clearTimeout(timer)
    if (latest.current !== next) return
    if (listing && !known && showsTopOnly()) showTopFirst({ query: next, listing })
    else if (listing) setFetched(listing === first.listing ? null : { query: next, listing })
    setState(listing ? 'ready' : 'failed')
  }

  function choose(next: ShopQuery): void {
    const isNew = shopPath(next) !== shopPath(latest.current)
    void show(next)
    if (isNew) history.pushState({ ...KEEPS_SCROLL }, '', shopPath(next))
  }

  function followAddress(): void {
    const next = location.pathname === '/shop' ? queryIn(new URLSearchParams(location.search)) : first.query
    const path = shopPath(next)
    if (path === shopPath(latest.current)) return
    void show(next, path === shopPath(first.query) ? first.listing : remembered.get(path))
  }

  return { query, shown: fetched ?? first, state, choose, followAddress }
}

/** A component of its own, since what reads the query is left out of a cached page's HTML. */
export function AddressWatcher({ onChange }: { onChange: () => void }): null {
  const address = `${usePathname()}?${useSearchParams().toString()}`
  const tell = useEffectEvent(onChange)
  useLayoutEffect(() => tell(), [address])
  useEffect(() => {
    // After a quick Back the router has never rendered the address in between, and so sees no change.
    function onBack() {
      if (location.pathname.startsWith('/shop')) tell()
    }
    addEventListener('popstate', onBack)
    return () => removeEventListener('popstate', onBack)
  }, [])
  return null
}
