// Where each leaf leaves the stem, and which way it points.
const LEAVES = [
  [58, 132, -62],
  [57, 116, 52],
  [57, 100, -54],
  [58, 84, 50],
  [60, 69, -44],
  [63, 55, 50],
  [66, 42, -28],
  [69, 34, 20],
] as const

/** Line art for wherever a picture would be but is not. */
export function Sprig({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 120 160" aria-hidden className={className} fill="none" stroke="currentColor" strokeWidth="0.6">
      <path d="M61 158C54 118 55 76 69 34" />
      {LEAVES.map(([x, y, turn]) => (
        <path key={y} d="M0 0C-9-10-7-24 0-34 7-24 9-10 0 0v-26" transform={`translate(${x} ${y}) rotate(${turn})`} />
      ))}
    </svg>
  )
}
