import { ActionButton } from '@/components/admin/action-button'
import { KeepLooking } from '@/components/ui/keep-looking'
import { Notice } from '@/components/ui/notice'
import type { Progress } from '@/lib/letters/progress'
import type { Letter } from '@/lib/plumbing/db/types'
import { joinPresent } from '@/lib/plumbing/text'
import { stop } from '../actions'
import { daysText } from './days-text'

export function Status({ letter, progress }: { letter: Omit<Letter, 'content'>; progress: Progress }) {
  const { id, state, sent, recipients } = letter
  const { waiting, skipped, setbacks, hindrance, isLimitReached, isCopyOnItsWay } = progress
  const isOnItsWay = state === 'scheduled' || state === 'sending'
  const facts = [
    state === 'scheduled' && `Det går till dem som står på listan då, just nu ${waiting}.`,
    state === 'sent' && `${sent} mejl har gått iväg.`,
    (state === 'sending' || state === 'stopped') && waiting > 0 && `${waiting} har inte fått det än.`,
    state === 'stopped' && isCopyOnItsWay && 'Ett mejl var redan på väg.',
    isOnItsWay && daysText(progress),
    skipped > 0 && `${skipped} hoppades över: adressen lämnade listan, eller så bekräftade mejltjänsten aldrig mejlet.`,
    setbacks > 0 && `${setbacks} kom inte fram eller markerades som skräppost.`,
  ]
  return (
    <>
      {state !== 'scheduled' && (
        <progress
          value={sent + skipped}
          max={recipients || 1}
          aria-label="Så långt har utskicket kommit"
          className="w-full accent-accent"
        />
      )}
      <p className="whitespace-pre-line">{joinPresent(facts, '\n')}</p>
      {state === 'sending' && hindrance && <Notice tone="problem">{hindrance} Vi försöker igen.</Notice>}
      {state === 'sending' && isLimitReached && (
        <Notice>Dygnets gräns är nådd. Utskicket fortsätter av sig självt.</Notice>
      )}
      {isOnItsWay && (
        <ActionButton action={stop} input={{ id }} className="button-outline">
          Stoppa
        </ActionButton>
      )}
      {(isOnItsWay || isCopyOnItsWay) && <KeepLooking />}
    </>
  )
}
