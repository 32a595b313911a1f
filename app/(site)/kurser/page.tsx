import { happeningsMetadata, HappeningsPage } from '@/components/salon/happenings-page'

export const generateMetadata = () => happeningsMetadata('course')

export default function CoursesPage() {
  return <HappeningsPage kind="course" />
}
