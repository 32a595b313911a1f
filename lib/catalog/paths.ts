export const SIZE_PARAM = 'storlek'

export const productPath = (productId: number, variantId?: number): string =>
  `/products/${productId}${variantId ? `?${SIZE_PARAM}=${variantId}` : ''}`

export const categoryPath = (slug: string): string => `/shop/kategori/${slug}`

export const brandPath = (slug: string): string => `/shop/marke/${slug}`
