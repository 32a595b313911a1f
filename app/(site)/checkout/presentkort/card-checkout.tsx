'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useState, useTransition, type ReactNode } from 'react'
import { CardFace } from '@/components/gift-cards/card-face'
import { recallWish } from '@/components/gift-cards/stored-wish'
import { Amounts } from '@/components/ui/amounts'
import { attempt } from '@/components/ui/attempt'
import { Facts } from '@/components/ui/facts'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { Notice } from '@/components/ui/notice'
import { longDay } from '@/lib/gift-cards/labels'
import { CARDS_PATH } from '@/lib/gift-cards/paths'
import type { CardDraft, TypedWish } from '@/lib/gift-cards/wish'
import { formatAmount } from '@/lib/plumbing/money'
import { preview } from '../../presentkort/actions'
import { payForCard } from '../actions'

type Props = { salon: string; buyerEmail: string; shownOrders: string[]; children: ReactNode }

type Loaded = { formPath: string } & ({ wish: TypedWish; card: CardDraft; isLater: boolean } | { obstacle: string })

/** The server says what her wish gives today, each time the page opens. */
async function load(): Promise<Loaded> {
  const stored = recallWish()
  const formPath = stored?.path ?? CARDS_PATH
  if (!stored) return { formPath, obstacle: 'Du har inte valt något presentkort i den här fliken.' }
  const wish = stored as TypedWish
  const result = await attempt(() => preview(wish))
  if (result.ok) return { formPath, wish, card: result.data, isLater: stored.when === 'later' }
  return { formPath, obstacle: Object.values(result.fields ?? {})[0] ?? result.message }
}

export function CardCheckout({ salon, buyerEmail, shownOrders, children }: Props) {
  const router = useRouter()
  const [loaded, setLoaded] = useState<Loaded | null>(null)
  const [refusal, setRefusal] = useState('')
  const [paying, startPaying] = useTransition()
  useEffect(() => void load().then(setLoaded), [])

  if (!loaded) return null
  if ('obstacle' in loaded) {
    return (
      <MessagePage level="h2" title="Välj presentkort" text={loaded.obstacle}>
        <Link href={loaded.formPath} className="button">
          Till presentkorten
        </Link>
      </MessagePage>
    )
  }
  const { wish, card, isLater, formPath } = loaded

  async function goToPayment() {
    const result = await attempt(() => payForCard({ wish, shownTotalOre: card.valueOre, shownOrders }))
    if (result.ok) {
      location.assign(result.data.url)
      return
    }
    setRefusal(result.message)
    // The price, the day or her orders may be what changed. Offline, a refresh would leave the page.
    if (!navigator.onLine) return
    setLoaded(await load())
    router.refresh()
  }

  return (
    <div className="grid items-start gap-x-16 gap-y-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
      <section aria-label="Ditt presentkort" className="max-w-xl">
        <CardFace salon={salon} card={card} />
        <Link href={formPath} className="link inline-block py-3 text-small">
          Ändra kortet
        </Link>
      </section>
      <section aria-label="Leverans och betalning" className="grid gap-6 bg-sand p-5 max-sm:-mx-gutter md:p-8">
        <Facts
          className="grid gap-4 wrap-anywhere"
          facts={{
            'Mejlas till': card.email || buyerEmail,
            När: isLater ? longDay(card.sendOn) : 'Så snart du har betalat',
            'Gäller till och med': longDay(card.lastDay),
          }}
        />
        <Amounts rows={[{ label: 'Totalt', value: formatAmount(card.valueOre), strong: true }]} />
        {refusal && !paying && <Notice tone="problem">{refusal}</Notice>}
        <div className="grid gap-3">
          {shownOrders.length > 0 && (
            <p className="text-small font-medium">Det här blir ett presentkort till. Se överst på sidan.</p>
          )}
          <button className="button min-h-14" aria-busy={paying} onClick={() => paying || startPaying(goToPayment)}>
            {paying ? 'Öppnar betalningen …' : `Beställ och betala ${formatAmount(card.valueOre)}`}
          </button>
          {children}
        </div>
      </section>
    </div>
  )
}
