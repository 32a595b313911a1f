'use client'

import { APOLOGY_STYLE, PAGE_FAILED } from '@/lib/look/apology'

/** For when not even the owner's look can be read. Its styles are its own, since every page carries them along. */
export default function GlobalError() {
  return (
    <html lang="sv">
      <body>
        <title>Något gick fel</title>
        <style>{APOLOGY_STYLE}</style>
        <main>
          <h1>Något gick fel</h1>
          <p>{PAGE_FAILED}</p>
          <a href="">Försök igen</a>
        </main>
      </body>
    </html>
  )
}
