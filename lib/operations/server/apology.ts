import type { ServerResponse } from 'node:http'
import { APOLOGY_STYLE, PAGE_FAILED } from '@/lib/look/apology'
import { SECURITY_HEADERS } from '@/lib/plumbing/http/security-headers.mjs'

const HTML = `<!DOCTYPE html>
<html lang="sv">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Något gick fel</title>
<link rel="icon" href="data:,">
<style>${APOLOGY_STYLE}</style>
<main>
<h1>Något gick fel</h1>
<p>${PAGE_FAILED}</p>
<a href="">Försök igen</a>
</main>
</html>`

/** When a render fails, Next.js sends an empty page that only its scripts can fill. This one needs nothing else. */
export function apologise(response: ServerResponse, status: 500 | 503): void {
  for (const { key, value } of SECURITY_HEADERS) response.setHeader(key, value)
  response
    .writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store', 'retry-after': '30' })
    .end(HTML)
}
