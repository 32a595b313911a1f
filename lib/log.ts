type Fields = Record<string, string | number | boolean | null | undefined>

const PRIVATE = [
  /\w+:\/\/\S+/g, // addresses of servers, which may hold a password
  /[^\s"'<>(]+@[^\s"'<>)]+/g,
  /\b(sk|rk|whsec|re|cs|vercel_blob)_[\w*]+/g,
  /\b\d{1,3}(\.\d{1,3}){3}\b/g,
  /[\w-]{32,}/g,
]

/** What an error says, less what could be a secret or a person. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown error'
  // Prisma quotes the query's values before its last line, and Postgres the row's after "Failing row".
  const gist = (error.message.trim().split('\n').at(-1) ?? '').replace(/Failing row.*/, '')
  return PRIVATE.reduce((text, pattern) => text.replace(pattern, '[hidden]'), `${error.name}: ${gist}`).slice(0, 300)
}

function write(level: 'info' | 'error', event: string, fields: Fields): void {
  console[level](JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }))
}

export const log = {
  info: (event: string, fields: Fields = {}) => {
    write('info', event, fields)
  },
  error: (event: string, error: unknown, fields: Fields = {}) => {
    write('error', event, { ...fields, error: describeError(error) })
  },
}
