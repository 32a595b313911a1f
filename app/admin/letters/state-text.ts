import type { Letter } from '@/lib/plumbing/db/types'
import { formatDateTime, formatDay } from '@/lib/plumbing/time'

export function stateText({ state, sendAt, sent, recipients }: Omit<Letter, 'content'>): string {
  if (!sendAt) return 'Utkast'
  if (state === 'scheduled') return `Skickas ${formatDateTime(sendAt)}`
  if (state === 'sent') return `Skickat ${formatDay(sendAt)}`
  return `${state === 'stopped' ? 'Stoppat' : 'Skickas'}: ${sent} av ${recipients}`
}
