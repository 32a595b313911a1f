export const isPictureKey = (text: string): boolean => /^[0-9a-f]{32}\.(jpg|png)$/.test(text)

/** The same address whichever store holds the file, so that a shop can move between them. */
export const pictureUrl = (key: string): string => `/media/${key}`

/** The picture in a product's frame, with nothing cut off. */
export const wholePictureUrl = (key: string): string => `${pictureUrl(key)}/hel`

/** One of those two as Next.js scales it, to one of `WIDTHS`. */
export const scaledUrl = (url: string, width: number): string =>
  `/_next/image?url=${encodeURIComponent(url)}&w=${width}&q=75`

export const contentTypeOf = (key: string): string => (key.endsWith('.png') ? 'image/png' : 'image/jpeg')
