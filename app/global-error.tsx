'use client'

import { fontVariables } from '@/components/layout/fonts'
import RootError from './error'
import './globals.css'

/** For what fails outside the root layout, as the page for unknown addresses can. */
export default function GlobalError() {
  return (
    <html lang="sv" className={fontVariables}>
      <body>
        <RootError />
      </body>
    </html>
  )
}
