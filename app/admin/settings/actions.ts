'use server'

import { adminAction } from '@/lib/guards/actions'
import { saveSection } from '@/lib/settings/edit'
import { settingsForm } from '@/lib/settings/forms'

/** These share a page, and saving one leaves the others unsaved. */
const SAVED: Record<string, string> = {
  areas: 'Funktionerna är sparade!',
  menu: 'Menyn är sparad!',
  homeOrder: 'Startsidans ordning är sparad!',
}

function savedText({ positionRemoved }: { positionRemoved: boolean }, { section }: { section: string }): string {
  if (positionRemoved) return 'Adressen är sparad. Den gamla positionen är borttagen, så ange den nya under Karta.'
  return SAVED[section] ?? 'Inställningarna är sparade!'
}

export const save = adminAction({ schema: settingsForm, success: savedText }, saveSection)
