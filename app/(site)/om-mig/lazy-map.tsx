'use client'

import { lazy, Suspense, useEffect, useRef, useState } from 'react'
import type { MapProps } from './salon-map'

const SalonMap = lazy(() => import('./salon-map'))

/** Leaflet is large and tiles come from a third party, so neither is fetched before the map is in view. */
export function LazyMap(props: MapProps) {
  const frame = useRef<HTMLElement>(null)
  const [seen, setSeen] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true)
    })
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])
  return (
    // `isolate` keeps Leaflet's high z-indexes from covering the header.
    <section ref={frame} aria-label="Karta" className="isolate hidden h-96 bg-sage md:h-120 scripted:block">
      <Suspense>{seen && <SalonMap {...props} />}</Suspense>
    </section>
  )
}
