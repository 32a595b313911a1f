/** Prints a claim with what was counted for it. One that does not hold fails the run, which still goes on. */
export function claim(text: string, holds: boolean, evidence: string): void {
  console.log(`  ${holds ? 'ok    ' : 'FAILED'} ${text}: ${evidence}`)
  if (!holds) process.exitCode = 1
}
