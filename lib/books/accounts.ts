import type { Settings } from '@/lib/settings/defaults'
import type { BookEntry } from './month'

type Accounts = Settings['accounts']

export const ACCOUNT_NAMES: Record<keyof Accounts, string> = {
  receivable: 'Fordringar för kontokort',
  sales25: 'Försäljning 25 % moms',
  sales12: 'Försäljning 12 % moms',
  sales6: 'Försäljning 6 % moms',
  sales0: 'Försäljning momsfri',
  freight: 'Fakturerade frakter',
  vat25: 'Utgående moms 25 %',
  vat12: 'Utgående moms 12 %',
  vat6: 'Utgående moms 6 %',
}

const ROLES = Object.keys(ACCOUNT_NAMES) as (keyof Accounts)[]

/** An entry as debit (positive) and credit (negative) per account. */
export function postingsOf({ amountOre, lines }: BookEntry, accounts: Accounts) {
  const sums = new Map<string, number>([['receivable', amountOre]])
  const credit = (role: string, ore: number) => sums.set(role, (sums.get(role) ?? 0) - ore)
  for (const { kind, vatRate, netOre, vatOre } of lines) {
    credit(kind === 'shipping' ? 'freight' : `sales${vatRate}`, netOre)
    credit(`vat${vatRate}`, vatOre)
  }
  return ROLES.map((role) => ({ account: accounts[role], name: ACCOUNT_NAMES[role], ore: sums.get(role) ?? 0 })).filter(
    (posting) => posting.ore !== 0,
  )
}
