import './globals.css'

export { Document as default } from '@/components/layout/document'
