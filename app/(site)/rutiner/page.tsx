import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { PageHeading } from '@/components/ui/page-heading'
import { Picture } from '@/components/ui/picture'
import { publishedRoutinePath, publishedRoutines } from '@/lib/advice/routines/shown-routines'
import { areaPage } from '@/lib/seo/metadata'
import { isOn } from '@/lib/settings/store'

const INTRO = 'Färdiga förslag för morgon och kväll, sammansatta i salongen.'

export const generateMetadata = () => areaPage('routines', { title: 'Rutiner', description: INTRO, path: '/rutiner' })

export default async function RoutinesPage() {
  if (!(await isOn('routines'))) return <RedirectOrNotFound path="/rutiner" />
  const routines = await publishedRoutines()
  return (
    <div className="page pb-section">
      <PageHeading title="Rutiner" intro={INTRO} />
      {routines.length === 0 && (
        <MessagePage level="h2" title="Inga rutiner än" text="Fråga efter en egen när du är i salongen." />
      )}
      <div className="grid gap-x-6 gap-y-12 md:grid-cols-3">
        {routines.map(({ id, title, note, steps }, index) => (
          <Link key={id} href={publishedRoutinePath(id)} className="group min-w-0">
            <Picture
              picture={(steps[1] ?? steps[0])?.product.pictures.slice(0, 2).at(-1)?.key}
              whole
              sizes="(min-width: 768px) 30vw, 92vw"
              urgent={index === 0}
            />
            <h2 className="mt-5 text-heading decoration-1 underline-offset-4 group-hover:underline">{title}</h2>
            <p className="mt-2 line-clamp-3 text-muted">{note}</p>
          </Link>
        ))}
      </div>
    </div>
  )
}
