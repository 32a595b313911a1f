import { ProductSummary } from '@/components/content/cards'
import { CardFace } from '@/components/gift-cards/card-face'
import { Picture } from '@/components/ui/picture'
import { Emphasised } from '@/components/ui/prose'
import { featuredCards } from '@/lib/catalog/cards'
import { joinPresent } from '@/lib/plumbing/text'
import type { Settings } from '@/lib/settings/schema'

const CARD = { valueOre: 500_00, treatment: '', receiverName: '', senderName: '', greeting: '' }

/** Her own name, words and pictures, with every colour and font that the site uses. */
export async function Sample({ settings: { company, contact, home, topBar } }: { settings: Settings }) {
  const [product] = await featuredCards()
  return (
    <>
      <p className="caps truncate bg-accent px-4 text-center leading-8 text-paper">{topBar.booking}</p>
      <p className="truncate border-b px-4 py-2.5 text-center font-serif text-heading font-medium">{company.name}</p>
      <div className="grid grid-cols-[3fr_2fr] border-b">
        <div className="min-w-0 self-center p-4 md:p-8">
          <p className="caps text-clay">{joinPresent([company.name, contact.city], ' · ')}</p>
          <p className="mt-3 font-serif text-title wrap-anywhere">
            <Emphasised text={home.title} />
          </p>
          <p className="mt-3 mb-4 line-clamp-3 text-small text-muted">{home.text}</p>
          <span className="button px-5">Boka tid</span>
        </div>
        <Picture picture={home.picture} sizes="(min-width: 768px) 30vw, 60vw" className="min-h-40" />
      </div>
      <div className="grid items-center gap-4 bg-tint p-4 md:grid-cols-2 md:p-8">
        <CardFace salon={company.name} card={CARD} />
        {product && <ProductSummary product={product} />}
      </div>
      <div className="bg-blush p-4 md:p-8">
        <p className="font-serif text-heading font-medium">
          <Emphasised text={home.newsletterTitle} />
        </p>
        <p className="mt-1 text-small text-muted">{home.newsletterText}</p>
      </div>
    </>
  )
}
