export const PUBLISHED = { status: 'published' } as const

export const FOR_SALE = { archived: false, product: PUBLISHED } as const
