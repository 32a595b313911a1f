import { Icon } from '@/components/ui/icon'

type Props<Row> = { name: string; row: Row; rows: Row[]; shown?: Row[]; onChange: (rows: Row[]) => void }

const MOVES = [
  { icon: 'up', word: 'upp', step: -1 },
  { icon: 'down', word: 'ner', step: 1 },
] as const

/** Lets a row change places with its neighbour among those that are `shown`. Nothing is saved until the form is. */
export function OrderButtons<Row>({ name, row, rows, shown = rows, onChange }: Props<Row>) {
  return MOVES.map(({ icon, word, step }) => {
    const neighbour = shown[shown.indexOf(row) + step]
    const swapWith = (other: Row) => onChange(rows.with(rows.indexOf(row), other).with(rows.indexOf(other), row))
    return (
      <button
        key={icon}
        type="button"
        disabled={!neighbour}
        onClick={() => neighbour && swapWith(neighbour)}
        aria-label={`Flytta ${word} ${name}`}
        className="icon-button"
      >
        <Icon name={icon} />
      </button>
    )
  })
}
