export const metadata = { title: 'Sidan finns inte' }

export { PageMissing as default } from '@/components/layout/page-missing'
