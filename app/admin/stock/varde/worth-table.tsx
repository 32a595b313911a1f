import { nameWithSize } from '@/lib/cart/lines'
import type { StockWorth } from '@/lib/inventory/worth/stock-worth'
import { formatAmount } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'

export function WorthTable({ rows }: { rows: StockWorth['unpriced'] }) {
  const hasPrices = rows.some((row) => row.costOre !== null)
  return (
    <table className="w-full text-right text-small tabular-nums **:[td,th]:py-2 **:[td,th]:align-top **:[td,th]:not-first:pl-3 **:[td,th]:not-first:whitespace-nowrap **:[td,th]:first:text-left print:**:[td,th]:py-1">
      <thead className="border-b border-edge text-label text-muted **:font-medium">
        <tr>
          <th>Vara</th>
          <th>Antal</th>
          {hasPrices && <th className="max-sm:hidden">Inköpspris</th>}
          <th>Värde</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ variantId, brand, sku, archived, quantity, costOre, name, size }, index) => (
          <tr key={index} className="break-inside-avoid border-b">
            <td className="w-full wrap-anywhere">
              {/* A plain link, since thousands of the router's are slow to render. */}
              <a href={`/admin/stock/${variantId}`} className="hover:underline">
                {nameWithSize({ name, size: size.replaceAll(' ', '\u00a0') })}
              </a>{' '}
              <span className="text-label text-muted max-sm:block sm:ml-1">
                {joinPresent([brand, sku, archived && 'borttagen ur butiken'], ' · ')}
              </span>
            </td>
            <td>{quantity}</td>
            {costOre !== null && <td className="max-sm:hidden sm:min-w-28">{formatAmount(costOre)}</td>}
            <td className="sm:min-w-28">
              {costOre === null ? 'Okänt' : formatAmount(costOre * quantity)}
              {costOre !== null && (
                <span className="block text-label text-muted sm:hidden">à {formatAmount(costOre)}</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
