// Each part of the site imports its own styles. Next.js would write those of this layout once more into every page.
export { Document as default } from '@/components/layout/document'
