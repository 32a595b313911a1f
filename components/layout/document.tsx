import type { ReactNode } from 'react'
import { LoginWatcher } from '@/components/account/login-watcher'
import { AreasProvider } from '@/components/ui/areas'
import { Toaster } from '@/components/ui/toaster'
import { colourVariables, inColour } from '@/lib/look/palettes'
import { switchedOff } from '@/lib/settings/areas'
import { getColours, getSettings } from '@/lib/settings/store'
import { FONT_CLASSES } from './fonts'
import { Safeguards } from './safeguards'
import { StartAtTop } from './start-at-top'

export async function Document({ children }: { children: ReactNode }) {
  const [settings, colours] = [await getSettings(), await getColours()]
  return (
    <html lang="sv" className={FONT_CLASSES[settings.look.fonts]} style={colourVariables(colours)}>
      <body>
        <meta name="theme-color" content={colours.ground} />
        <link rel="icon" type="image/svg+xml" href={inColour('/icon.svg', colours)} />
        <AreasProvider off={switchedOff(settings)}>{children}</AreasProvider>
        <StartAtTop />
        <Safeguards />
        <Toaster />
        <LoginWatcher />
      </body>
    </html>
  )
}
