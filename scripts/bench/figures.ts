type Figure = { what: string; measured: string; baseline: string; target: string; met: boolean }

const verdicts: boolean[] = []

const row = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`)

/** The output is a Markdown table, with a row for each target. */
export function printHeader(): void {
  console.log()
  row(['What'.padEnd(44), 'Measured'.padEnd(24), 'Baseline'.padEnd(32), 'Target'.padEnd(14), 'Result'])
  row([44, 24, 32, 14, 6].map((width) => '-'.repeat(width)))
}

export function printFigure({ what, measured, baseline, target, met }: Figure): void {
  verdicts.push(met)
  row([what.padEnd(44), measured.padEnd(24), baseline.padEnd(32), target.padEnd(14), met ? 'met   ' : 'MISSED'])
}

export const summary = (): string => `${verdicts.filter(Boolean).length} of ${verdicts.length} targets are met.`

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
