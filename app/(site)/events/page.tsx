import { happeningsMetadata, HappeningsPage } from '@/components/salon/happenings-page'

export const generateMetadata = () => happeningsMetadata('event')

export default function EventsPage() {
  return <HappeningsPage kind="event" />
}
