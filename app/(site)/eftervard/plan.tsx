import { AvoidMark } from '@/components/ingredients/avoid-mark'
import { Facts } from '@/components/ui/facts'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { personalPlan, type Care } from '@/lib/advice/aftercare/personal-plan'
import { productPath } from '@/lib/catalog/paths'
import type { ProductContents } from '@/lib/ingredients/avoiding'
import { dayName } from '@/lib/plumbing/days'

type Moment = ReturnType<typeof personalPlan>['moments'][number]

function Day({ moment: { kind, day, title, details, products, unsure } }: { moment: Moment }) {
  const isHers = kind === 'treatment' || products.length + unsure.length > 0
  return (
    <li className="relative pl-6">
      <span
        className={`absolute top-0.5 -left-1.5 size-3 rounded-full border border-accent ${kind === 'treatment' ? 'bg-accent' : 'bg-sand'}`}
      />
      <p className="caps text-clay">{dayName(day, { weekday: 'long', day: 'numeric', month: 'long' })}</p>
      <p className={isHers ? 'mt-1 font-serif text-name font-medium' : 'mt-1 text-small'}>{title}</p>
      {details.map((detail) => (
        <p key={detail} className="mt-1 text-small text-muted">
          {detail}
        </p>
      ))}
    </li>
  )
}

type Props = { care: Care; day: string; products: ProductContents[]; gaps: string[]; isWaiting: boolean }

export function Plan({ care, day, products, gaps, isWaiting }: Props) {
  const { name, rules, advice, tips } = care
  if (rules.length + tips.length === 0 && !advice)
    return <p>Salongen har inte lagt in några råd för {name}. Fråga gärna när du är här.</p>

  const { moments, doubts, calendar } = personalPlan(care, day, products, gaps)
  const questions = doubts.map(({ name: product, why }, index) => (
    <p key={index} className="py-1 leading-snug">
      {product} <span className="block text-small text-muted">{why}</span>
    </p>
  ))
  const links = tips.map((tip) => (
    <div key={tip.id} className="flex flex-wrap items-center gap-x-3">
      <Link href={productPath(tip.id)} className="link py-2">
        {tip.name}
      </Link>
      <AvoidMark productId={tip.id} />
    </div>
  ))
  return (
    <div className="grid grid-cols-1 gap-7">
      <ol aria-label="Din plan" className="ml-1 grid gap-6 border-l border-edge">
        {moments.map((moment) => (
          <Day key={moment.kind + moment.day} moment={moment} />
        ))}
      </ol>
      <Facts
        facts={{
          'Fråga oss om': questions.length > 0 && questions,
          'Under tiden': advice,
          'Använd gärna': links.length > 0 && links,
        }}
      />
      {isWaiting ? (
        <button disabled className="button">
          Hämtar dina produkter …
        </button>
      ) : (
        <a
          href={`data:text/calendar;charset=utf-8,${encodeURIComponent(calendar)}`}
          download="eftervard.ics"
          className="button"
        >
          <Icon name="calendar" />
          Lägg påminnelser i kalendern
        </a>
      )}
    </div>
  )
}
