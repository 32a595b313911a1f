import { Icon } from '@/components/ui/icon'
import type { Action } from '@/lib/forms/result'
import type { Direction } from '@/lib/salon/edit-treatments'
import { ActionButton } from './action-button'

type Props = {
  row: { id: number; name: string }
  among: { id: number }[]
  action: Action<{ id: number; direction: Direction }>
}

export function MoveButtons({ row: { id, name }, among, action }: Props) {
  const moves = [
    { direction: 'up', word: 'upp', end: among.at(0) },
    { direction: 'down', word: 'ner', end: among.at(-1) },
  ] as const
  return moves.map(({ direction, word, end }) => (
    <ActionButton
      key={direction}
      action={action}
      input={{ id, direction }}
      disabled={end?.id === id}
      className="icon-button"
      aria-label={`Flytta ${word} ${name}`}
    >
      <Icon name={direction} />
    </ActionButton>
  ))
}
