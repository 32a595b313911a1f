import type { State } from './state'

/** Sends one of the commands in control.ts to the sandbox that the app's settings point at. */
export async function tellSandbox<Answer = unknown>(command: string, input: object = {}): Promise<Answer> {
  const url = `${process.env.STRIPE_BASE_URL ?? ''}/control/${command}`
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(input) })
  if (!response.ok) throw new Error(`The sandbox refused ${command}: ${await response.text()}`)
  return (await response.json()) as Answer
}

export const sandboxState = (): Promise<State> => tellSandbox<State>('state')
