import type { ReactNode } from 'react'
import { Sprig } from '@/components/ui/sprig'
import { formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'

type Props = {
  salon: string
  card: { valueOre: number | null; treatment: string; receiverName: string; senderName: string; greeting: string }
  /** Goes at the foot: the code and the last day. */
  children?: ReactNode
}

/** The card itself, the same in the form, in the checkout and on paper. */
export function CardFace({ salon, card, children }: Props) {
  const { valueOre, treatment, receiverName, senderName, greeting } = card
  const value = valueOre ? formatPrice(valueOre) : ''
  return (
    <div className="@container border bg-paper wrap-anywhere [print-color-adjust:exact]">
      <div className="relative overflow-hidden bg-accent p-[3cqw] text-paper">
        <Sprig className="absolute -right-[3cqw] -bottom-[7cqw] w-[46cqw] -rotate-12 text-tint/60" />
        <Sprig className="absolute right-[20cqw] -bottom-[9cqw] w-[27cqw] -rotate-45 text-tint/35" />
        <div className="relative flex min-h-[56cqw] flex-col justify-between gap-[6cqw] border border-tint/40 p-[5cqw]">
          <p className="font-serif text-[max(1.125rem,5cqw)] leading-tight font-medium">{salon}</p>
          <div className="max-w-[64cqw]">
            <p className="caps mb-[1.5cqw] text-tint">Presentkort</p>
            <p className={`font-serif leading-none ${treatment ? 'text-[8cqw]' : 'text-[13cqw] lining-nums'}`}>
              {treatment || value || '… kr'}
            </p>
            {treatment && <p className="mt-[2cqw] text-label text-tint">Värde {value}</p>}
          </div>
        </div>
      </div>
      {joinPresent([receiverName, greeting, senderName]) && (
        <div className="grid gap-[3cqw] px-[8cqw] py-[7cqw] text-center">
          {receiverName && <p className="caps text-clay">Till {receiverName}</p>}
          {greeting && (
            <p className="font-italic text-[max(1.25rem,4.4cqw)] leading-snug text-balance whitespace-pre-line italic">
              {greeting}
            </p>
          )}
          {senderName && <p className="text-small text-muted">Från {senderName}</p>}
        </div>
      )}
      {children}
    </div>
  )
}
