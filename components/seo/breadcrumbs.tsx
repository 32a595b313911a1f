import { Link } from '@/components/ui/link'
import { breadcrumbData, type Crumb } from '@/lib/seo/structured-data'
import { JsonLd } from './json-ld'

/** @param trail From the top down to this page, which only search engines are told of: its name is the heading. */
export function Breadcrumbs({ trail }: { trail: Crumb[] }) {
  return (
    <nav aria-label="Brödsmulor">
      <ol className="flex flex-wrap text-small text-muted">
        {trail.slice(0, -1).map(({ name, path }) => (
          <li key={path} className="flex items-center not-first:before:px-2.5 not-first:before:content-['/']">
            <Link href={path} className="py-3 hover:underline">
              {name}
            </Link>
          </li>
        ))}
      </ol>
      <JsonLd data={breadcrumbData(trail)} />
    </nav>
  )
}
