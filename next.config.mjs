// JavaScript, like all that it imports: for TypeScript the running server would load a compiler, and keep it in memory.
import path from 'node:path'
import { OLD_ADDRESS_REWRITES } from './lib/addresses/routing.mjs'
import { SHOP_KEYS } from './lib/catalog/shop-keys.mjs'
import { SECURITY_HEADERS } from './lib/plumbing/http/security-headers.mjs'
import { WIDTHS } from './lib/plumbing/media/widths.mjs'

/** @type {import('next').NextConfig} */
const config = {
  // The demo, the tests and a real shop each build into a folder of their own.
  distDir: process.env.BUILD_DIR || '.next',
  cacheHandler: process.env.VERCEL ? undefined : path.resolve('lib/plumbing/cache/recent-renders.mjs'),
  // The migrations are read by name at run time, so Vercel would not know to ship them.
  outputFileTracingIncludes: { '/*': ['./prisma/migrations/*/migration.sql'] },
  poweredByHeader: false,
  // Our own server, or Vercel, gives a page its ETag.
  generateEtags: false,
  agentRules: false,
  allowedDevOrigins: ['127.0.0.1'],
  // `npm run check` checks the types.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    rules: {
      '*.ts': {
        condition: { all: [{ not: 'foreign' }, { content: /^'use server'/m }] },
        loaders: [path.resolve('lib/guards/name-actions.mjs')],
      },
    },
  },
  images: {
    localPatterns: [{ pathname: '/media/**', search: '' }],
    // The first release also had 480.
    deviceSizes: [...WIDTHS, 480],
    imageSizes: [],
  },
  experimental: {
    staleTimes: { static: 30 },
    agentUpgrade: false,
    globalNotFound: true,
    // A stylesheet would hold up the first paint for a round trip.
    inlineCss: true,
    // Saves memory: a route is loaded on its first visit, and a scaled picture is kept on disk anyway.
    preloadEntriesOnStart: false,
    imgOptOperationCache: false,
  },
  // Metadata goes in the head for everyone, and is not streamed in after it.
  htmlLimitedBots: /./,
  // Without `Expires`, a browser keeps a permanent redirect for ever, also once it is changed or a page has its address.
  // Whatever has a `max-age` goes by that.
  headers: () => [{ source: '/:path*', headers: [...SECURITY_HEADERS, { key: 'Expires', value: '0' }] }],
  // Bare /shop is cached. With a query it is the same page, rendered per request. The client router would take the
  // cached page to stand for every query, so an address with one is always reached by a page load, never by `Link`.
  rewrites: () => ({
    beforeFiles: SHOP_KEYS.map((key) => ({
      source: '/shop',
      has: [{ type: 'query', key }],
      destination: '/shop/sok',
    })),
    ...OLD_ADDRESS_REWRITES,
  }),
}

export default config
