import { Link } from '@/components/ui/link'
import { Pagination } from '@/components/ui/pagination'
import { Stars } from '@/components/ui/stars'
import { reviewsPath } from '@/lib/catalog/paths'
import { countOf, joinPresent } from '@/lib/plumbing/text'
import { ORIGIN_LABELS } from '@/lib/reviews/origins'
import type { Reviews } from '@/lib/reviews/product-reviews'

export function ReviewSection({ productId, reviews }: { productId: number; reviews: Reviews }) {
  const { average, verifiedCount, latest, page, pageCount } = reviews
  return (
    <section aria-labelledby="omdomen" className={`bg-sand py-14 md:py-20 ${page === 1 ? 'mt-section' : ''}`}>
      <div className="page grid items-start gap-x-[8vw] gap-y-8 md:grid-cols-[2fr_3fr]">
        <div className="grid justify-items-start gap-4">
          <h2 id="omdomen" className="text-title">
            Omdömen
          </h2>
          {average && (
            <p className="flex flex-wrap items-center gap-x-3">
              <Stars rating={average} />
              {average.toLocaleString('sv')} av 5, {countOf(verifiedCount, 'verifierat omdöme', 'verifierade omdömen')}
            </p>
          )}
          <p className="max-w-md text-small text-muted">
            ”Verifierat köp” betyder att skribenten har en betald order med produkten hos oss. Bara de omdömena räknas i
            snittet. Salongen kan svara på och dölja omdömen.
          </p>
          <Link href={`/user/omdome/${productId}`} className="button-outline">
            Skriv ett omdöme
          </Link>
        </div>
        <div className="min-w-0">
          <ul className="divide-y divide-ink/15">
            {latest.length === 0 && <li className="text-muted md:pt-5">Ingen har skrivit något än.</li>}
            {latest.map(({ id, rating, text, reply, origin, author, day }) => (
              <li key={id} className="py-6 first:pt-0 last:pb-0">
                <Stars rating={rating} />
                <p className="mt-2 font-serif text-name leading-snug font-medium whitespace-pre-line">{text}</p>
                <p className="mt-2 text-small text-muted">{joinPresent([author, ORIGIN_LABELS[origin], day], ' · ')}</p>
                {reply && (
                  <p className="mt-3 border-l border-edge pl-4 text-small whitespace-pre-line">
                    Salongen svarar: {reply}
                  </p>
                )}
              </li>
            ))}
          </ul>
          <Pagination page={page} pageCount={pageCount} pathOf={(to) => reviewsPath(productId, to)} />
        </div>
      </div>
    </section>
  )
}
