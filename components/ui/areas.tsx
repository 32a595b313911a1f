'use client'

import { createContext, use, type ReactNode } from 'react'
import type { Area } from '@/lib/settings/areas'

const SwitchedOff = createContext<Area[]>([])

export function AreasProvider({ off, children }: { off: Area[]; children: ReactNode }) {
  return <SwitchedOff value={off}>{children}</SwitchedOff>
}

export const useIsOn = (area: Area): boolean => !use(SwitchedOff).includes(area)

/** For what leads into an area, and goes when the owner switches it off. */
export function WhileOn({ area, children }: { area: Area; children: ReactNode }): ReactNode {
  return useIsOn(area) ? children : null
}
