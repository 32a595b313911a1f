'use client'

import { useEffect, useRef, useState } from 'react'
import { OutsideLink } from '@/components/ui/outside-link'

const TURN_MS = 3000

export function TopBar({ links }: { links: { href: string; label: string }[] }) {
  const [turn, setTurn] = useState(0)
  const bar = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const timer = setInterval(() => {
      const paused = bar.current?.matches(':hover, :focus-within') || matchMedia('(prefers-reduced-motion)').matches
      if (!paused) setTurn((last) => last + 1)
    }, TURN_MS)
    return () => clearInterval(timer)
  }, [])

  const link = links[turn % links.length]
  if (!link) return null
  // It slides in, since a text that fades has too little contrast meanwhile.
  return (
    <div ref={bar} className="flex h-9 justify-center overflow-clip bg-accent px-4 text-paper">
      <OutsideLink
        key={link.label}
        href={link.href}
        className={`caps truncate leading-9 -outline-offset-4 hover:underline ${turn ? 'transition-transform duration-500 starting:translate-y-2' : ''}`}
      >
        {link.label}
      </OutsideLink>
    </div>
  )
}
