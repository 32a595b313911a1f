'use client'

import { PageFailed } from '@/components/layout/page-failed'
import { colourVariables, FIRST_PALETTE, PALETTES } from '@/lib/look/palettes'
import './globals.css'

const PLAIN_LOOK = { ...colourVariables(PALETTES[FIRST_PALETTE].colours), '--display': 'Georgia', '--sans': 'system-ui' }

/** For when not even the owner's look can be read, as when the database is down. */
export default function GlobalError() {
  return (
    <html lang="sv" style={PLAIN_LOOK as Record<string, string>}>
      <body>
        <title>Något gick fel</title>
        <main>
          <PageFailed />
        </main>
      </body>
    </html>
  )
}
