const isDevelopment = process.env.NODE_ENV === 'development'

// A nonce would make every page dynamic, so the inline scripts of Next.js are allowed as such. No other origin is.
const CONTENT_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${isDevelopment ? " 'unsafe-eval'" : ''}`,
  "script-src-attr 'none'",
  "style-src 'self' 'unsafe-inline'",
  // The map's tile server is a setting, and the policy is fixed when the site is built.
  "img-src 'self' data: blob: https:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
  "form-action 'self' https://checkout.stripe.com",
]

export const SECURITY_HEADERS = Object.entries({
  'content-security-policy': CONTENT_POLICY.join('; '),
  // Browsers heed it only over https.
  'strict-transport-security': 'max-age=31536000',
  // The tile server wants the origin, and must never see a path with a token in it.
  'referrer-policy': 'strict-origin-when-cross-origin',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'permissions-policy': 'geolocation=(), microphone=(), payment=()',
}).map(([key, value]) => ({ key, value }))
