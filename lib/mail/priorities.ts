// Someone sits waiting for a code. After that, order mail must not be what waits if the day's quota runs out.
export const PRIORITIES = { code: -1, order: 0, account: 1, other: 2, letter: 3 }

/** All but the copies of a letter, which lib/letters sends and reports on. */
export const ORDINARY = { priority: { lt: PRIORITIES.letter } }
