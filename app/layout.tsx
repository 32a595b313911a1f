import type { Viewport } from 'next'
import './globals.css'

export const viewport: Viewport = { themeColor: '#faf6f0' }

export { Document as default } from '@/components/layout/document'
