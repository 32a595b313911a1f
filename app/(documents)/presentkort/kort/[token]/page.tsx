import { notFound } from 'next/navigation'
import { CardFace } from '@/components/gift-cards/card-face'
import { Notice } from '@/components/ui/notice'
import { PrintButton } from '@/components/ui/print-button'
import { QrCode } from '@/components/ui/qr-code'
import { BackLink } from '@/components/ui/section-heading'
import { longDay, printedCode } from '@/lib/gift-cards/labels'
import { findCardByToken, whyUnusable } from '@/lib/gift-cards/lookup'
import { scanPath } from '@/lib/gift-cards/paths'
import { siteUrl } from '@/lib/plumbing/env'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { formatPrice } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { salonAddress } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'

export const dynamic = 'force-dynamic'

export const metadata = { title: 'Presentkort' }

export default async function PrintedCardPage({ params }: ParamsOf<'token'>) {
  const card = await findCardByToken({ printToken: firstOf((await params).token) })
  if (!card) notFound()
  const settings = await getSettings()
  const { name } = settings.company
  const left = card.balanceOre !== card.valueOre && `Det finns ${formatPrice(card.balanceOre)} kvar på kortet.`
  const state = joinPresent([card.isTest && 'Det här är ett testkort, utan värde.', whyUnusable(card) ?? left], ' ')
  return (
    <div className="mx-auto grid max-w-xl gap-3 print:max-w-[148mm] print:pt-[12mm]">
      <h1 className="sr-only">Presentkort hos {name}</h1>
      <div className="flex items-center justify-between gap-4 pt-3 print:hidden">
        <BackLink href="/">{name}</BackLink>
        <PrintButton />
      </div>
      {state && <Notice>{state}</Notice>}
      <CardFace salon={name} card={card}>
        <div className="flex items-center justify-between gap-[3cqw] border-t border-dashed border-edge py-[3cqw] pr-[4cqw] pl-[8cqw] nth-2:border-t-0">
          <dl className="grid min-w-0 gap-0.5">
            <dt className="caps text-muted">Kod</dt>
            <dd className="mb-2 text-[max(0.8125rem,3.6cqw)] font-medium tracking-wide select-all">
              {printedCode(card)}
            </dd>
            <dt className="caps text-muted">Gäller till och med</dt>
            <dd className="text-small">{longDay(card.lastDay)}</dd>
          </dl>
          <div className="w-[27cqw] shrink-0">
            <QrCode text={siteUrl(scanPath(card))} label="QR-kod som visar kortets saldo" />
          </div>
        </div>
      </CardFace>
      <p className="px-4 text-center text-label text-muted">
        {joinPresent([salonAddress(settings), settings.contact.phone, new URL(siteUrl()).host], ' · ')}
        <br />
        Visa kortet i salongen, eller skriv koden i webbutikens kassa.
        {card.vatRate ? ` Det betalar det som har ${card.vatRate} % moms.` : ''}
      </p>
    </div>
  )
}
