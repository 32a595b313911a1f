import nextEnv from '@next/env'

/** Reads `.env` by the same rules as the server, so that a command and the server never see different values. */
export function loadEnvFile(): void {
  nextEnv.loadEnvConfig(process.cwd(), false, { info: () => undefined, error: console.error })
}
