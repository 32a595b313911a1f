export { MISSING_PAGE as metadata } from '@/lib/seo/metadata'

export { PageMissing as default } from '@/components/layout/page-missing'
