import { notFound, redirect } from 'next/navigation'
import { Balance } from '@/components/gift-cards/balance'
import { Link } from '@/components/ui/link'
import { PageHeading } from '@/components/ui/page-heading'
import { currentUser } from '@/lib/auth/current-user'
import { findCardByToken, publicBalance } from '@/lib/gift-cards/lookup'
import { adminCardPath, scanPath } from '@/lib/gift-cards/paths'
import { loginPath } from '@/lib/plumbing/http/local-path'
import { firstOf, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { privatePage } from '@/lib/seo/metadata'

export const metadata = privatePage('Presentkort')

/** Where a card's QR code leads. */
export default async function ScannedCardPage({ params }: ParamsOf<'token'>) {
  const viewer = await currentUser()
  const card = await findCardByToken({ scanToken: firstOf((await params).token) })
  if (!card) notFound()
  if (viewer?.role === 'admin') redirect(adminCardPath(card))
  return (
    <div className="page max-w-xl pb-section">
      <PageHeading title="Presentkort" />
      <Balance {...publicBalance(card)} />
      <p className="mt-6 text-small text-muted">Visa kortet i salongen, eller skriv dess kod i webbutikens kassa.</p>
      {!viewer && (
        <Link href={loginPath(scanPath(card))} className="link inline-block py-3 text-small text-muted">
          Logga in som salongen
        </Link>
      )}
    </div>
  )
}
