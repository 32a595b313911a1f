'use client'

import { PageFailed } from '@/components/layout/page-failed'

/** For when not even the header can be made, as when the database is down. */
export default function RootError() {
  return (
    <main>
      <title>Något gick fel</title>
      <PageFailed />
    </main>
  )
}
