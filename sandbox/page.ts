import type { Reply } from './http'

const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; background: #eef1f5; color: #1c2430; font: 16px/1.5 system-ui, sans-serif }
  header { padding: 10px 16px; background: #ffd95e; text-align: center; font-size: 14px; font-weight: 600 }
  main { max-width: 680px; margin: 24px auto; padding: 24px; background: #fff; border-radius: 10px }
  h1 { margin-top: 0; font-size: 22px }
  table { width: 100%; margin-bottom: 20px; border-collapse: collapse }
  td { padding: 8px 0; border-bottom: 1px solid #dde2e9 }
  td + td { padding-left: 16px; text-align: right; white-space: nowrap }
  label { display: block; margin-bottom: 12px; font-size: 14px }
  input, button { width: 100%; min-height: 46px; padding: 0 12px; border: 1px solid #7b8594; border-radius: 6px; font: inherit; font-size: 16px }
  button { margin-top: 10px; background: #fff; color: inherit; font-weight: 600; cursor: pointer }
  button[value=pay] { background: #1c2430; color: #fff }
  summary { padding: 12px 0; border-top: 1px solid #dde2e9; cursor: pointer; overflow-wrap: anywhere }
  iframe { width: 100%; height: 640px; border: 0 }`

/** Looks nothing like the shop, so that nobody takes it for the real thing. `content` is HTML. */
export function page(title: string, content: string, status = 200): Reply {
  return {
    status,
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
    body: `<!doctype html><html lang="sv"><meta name="viewport" content="width=device-width,initial-scale=1">
      <title>${title}</title><link rel="icon" href="data:,"><style>${STYLE}</style>
      <header>Testmiljö. Inga pengar dras och inga mejl skickas.</header><main><h1>${title}</h1>${content}</main></html>`,
  }
}
