export const LETTERS_PATH = '/admin/letters'

export const letterPath = (id: number): string => `${LETTERS_PATH}/${id}`

/** Without an id it is a new letter. */
export const writePath = (id?: number): string => `${LETTERS_PATH}/skriv${id ? `?brev=${id}` : ''}`
