import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { Notice } from '@/components/ui/notice'
import { PageHeading } from '@/components/ui/page-heading'
import { CARDS_PATH } from '@/lib/gift-cards/paths'
import { canBeGiven } from '@/lib/gift-cards/wish'
import { allTreatments } from '@/lib/salon/treatments'
import { MISSING_PAGE, publicPage } from '@/lib/seo/metadata'
import { closedReason } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { BalanceForm } from './balance-form'
import { WishForm } from './wish-form'

const intro = (months: number) =>
  `Ge bort ett belopp eller en behandling. Kortet kommer med mejl, går att skriva ut och gäller i ${months} månader, i salongen och i webbutiken.`

export async function cardPageMetadata(): Promise<Metadata> {
  const { enabled, months } = (await getSettings()).giftCards
  return enabled ? publicPage({ title: 'Presentkort', description: intro(months), path: CARDS_PATH }) : MISSING_PAGE
}

/** @param treatmentSlug The treatment that is chosen from the start. */
export async function CardPage({ treatmentSlug }: { treatmentSlug?: string }) {
  const settings = await getSettings()
  const treatments = (await allTreatments()).filter(canBeGiven)
  const chosen = treatments.find(({ slug }) => slug === treatmentSlug)
  if (!settings.giftCards.enabled || (treatmentSlug && !chosen)) notFound()
  const closed = closedReason(settings)
  return (
    <div className="page max-w-6xl pb-section">
      <PageHeading title="Presentkort" intro={intro(settings.giftCards.months)} />
      <noscript>
        <Notice className="mb-8">Du behöver JavaScript för att köpa ett presentkort.</Notice>
      </noscript>
      {closed && <Notice className="mb-8">{closed}</Notice>}
      <WishForm
        salon={settings.company.name}
        treatments={treatments.map(({ id, name, priceOre }) => ({ id, name, priceOre }))}
        chosenId={chosen?.id}
      />
      <section className="mt-section grid gap-x-16 gap-y-5 border-t pt-10 md:grid-cols-2">
        <div>
          <h2 className="text-heading">Har du fått ett presentkort?</h2>
          <p className="mt-2 text-muted">Se vad som finns kvar, och hur länge det gäller.</p>
        </div>
        <BalanceForm />
      </section>
    </div>
  )
}
