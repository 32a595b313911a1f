export const PUBLISHED = { status: 'published' } as const

export const FOR_SALE = { archived: false, product: PUBLISHED } as const

/** What the owner sees: drafts too. */
export const NOT_ARCHIVED = { status: { not: 'archived' } } as const
