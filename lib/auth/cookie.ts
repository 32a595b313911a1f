// Read straight from the environment, because the middleware runs without the rest of the app.

/** The site's address decides, never a proxy's header, so that the app and the middleware always agree. */
export function loginCookie(): { name: string; secure: boolean } {
  const secure = /^https:/i.test(process.env.SITE_URL ?? '')
  return { name: `${secure ? '__Secure-' : ''}lyster.login`, secure }
}

/** The middleware names the requested path here, so that a guard can send the visitor back to it. */
export const WANTED_PATH_HEADER = 'x-lyster-path'
