import type { ReactNode } from 'react'
import type { Section } from '@/lib/settings/defaults'

export type Sections = Partial<Record<Section, { title: string; fields: ReactNode }>>
