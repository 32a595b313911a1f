import { Icon } from './icon'

type Props = { page: number; pageCount: number; pathOf: (page: number) => string }

export function Pagination({ page, pageCount, pathOf }: Props) {
  if (pageCount < 2) return null
  const step = (to: number, label: string, icon: 'back' | 'arrow') =>
    to >= 1 && to <= pageCount ? (
      <a href={pathOf(to)} aria-label={label} className="icon-button border border-edge">
        <Icon name={icon} />
      </a>
    ) : (
      <span className="size-touch" />
    )
  return (
    <nav aria-label="Sidor" className="mt-12 flex items-center justify-center gap-6">
      {step(page - 1, 'Föregående sida', 'back')}
      <p className="caps">
        Sida {page} av {pageCount}
      </p>
      {step(page + 1, 'Nästa sida', 'arrow')}
    </nav>
  )
}
