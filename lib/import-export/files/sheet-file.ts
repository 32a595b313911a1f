import type { FileProduct, Problem } from './catalog-file'

export const SHEET_KINDS = ['products', 'treatments', 'subscribers'] as const
export type SheetKind = (typeof SHEET_KINDS)[number]

/** Whose file it is. `lyster` is any sheet that is not another program's export. */
export type Source = 'shopify' | 'woocommerce' | 'mailchimp' | 'lyster'

export type FileTreatment = {
  row: number
  name: string
  category?: string
  minutes?: number
  priceOre?: number
  priceIsFrom?: boolean
  description?: string
  bookingUrl?: string
}

export type FileSubscriber = {
  row: number
  email: string
  /** Why she is not to be put on the list. */
  noConsent?: string
  /** ISO 8601, like the next. */
  agreedAt?: string
  confirmedAt?: string
  source?: string
}

export type Contents =
  | { kind: 'products'; products: FileProduct[] }
  | { kind: 'treatments'; treatments: FileTreatment[] }
  | { kind: 'subscribers'; subscribers: FileSubscriber[] }

/** Where the headings are: which of the file's tables, and which row. Row 0 means that there are none. */
export type Place = { table: number; row: number }

export type UnreadColumn = { heading: string; empty: boolean; reason?: string }

/** How a file was understood. */
export type Reading = { source: Source; place: Place; remembered: boolean; unreadColumns: UnreadColumn[] }

export type SheetFile = Contents & Reading & { problems: Problem[] }
