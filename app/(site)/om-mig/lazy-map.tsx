'use client'

import { lazy, Suspense } from 'react'
import { useSeen } from '@/components/ui/use-seen'
import type { MapProps } from './salon-map'

const SalonMap = lazy(() => import('./salon-map'))

/** Leaflet is large and tiles come from a third party, so neither is fetched before the map is in view. */
export function LazyMap(props: MapProps) {
  const [frame, seen] = useSeen()
  return (
    // `isolate` keeps Leaflet's high z-indexes from covering the header.
    <section ref={frame} aria-label="Karta" className="isolate hidden h-96 bg-tint md:h-120 scripted:block">
      <Suspense>{seen && <SalonMap {...props} />}</Suspense>
    </section>
  )
}
