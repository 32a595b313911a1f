'use client'

import { useEffect, useState, type ReactNode } from 'react'

const HIDE_BEYOND_PX = 50
const THROTTLE_MS = 200

/** Slides away when the page is scrolled down, and returns on scrolling up or when something in it has focus. */
export function HidingHeader({ children }: { children: ReactNode }) {
  const [hidden, setHidden] = useState(false)

  useEffect(() => {
    let lastY = 0
    let timer: number | undefined
    const look = () => {
      timer = undefined
      if (scrollY !== lastY) setHidden(scrollY > HIDE_BEYOND_PX && scrollY > lastY)
      lastY = scrollY
    }
    const onScroll = () => (timer ??= window.setTimeout(look, THROTTLE_MS))
    addEventListener('scroll', onScroll, { passive: true })
    return () => {
      removeEventListener('scroll', onScroll)
      clearTimeout(timer)
    }
  }, [])

  return (
    <header
      onFocus={() => setHidden(false)}
      className={`sticky top-0 z-30 border-b bg-ground transition-transform duration-300 print:hidden ${hidden ? '-translate-y-full' : ''}`}
    >
      {children}
    </header>
  )
}
